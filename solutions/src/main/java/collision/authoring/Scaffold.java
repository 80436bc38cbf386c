package collision.authoring;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.course.Question;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What a new lesson needs and its author should not have to write. Nothing is ever replaced. */
record Scaffold(Path course, Lesson lesson) {
  private static final String MODEL = "lesson1-circles";

  /** The files that are missing, and the poms that do not list the lesson, by their paths. */
  Map<String, String> missing() throws IOException {
    Map<String, String> files = new TreeMap<>();
    for (String file : List.of("pom.xml", ".mvn/jvm.config", ".mvn/maven.config")) {
      files.put(
          lesson.id() + "/" + file,
          read(MODEL + "/" + file)
              .replace(MODEL, lesson.id())
              .replace("collision.lesson1.CircleSketch", lesson.sketchClass()));
    }
    String starter =
        Files.exists(course.resolve(lesson.answerPath())) ? read(lesson.answerPath()) : starter();
    files.put(lesson.answerPath(), starter);
    files.put(
        "solutions/src/main/resources/checkpoints/%s/0/%s.java"
            .formatted(lesson.id(), lesson.answerName()),
        starter);
    files.keySet().removeIf(path -> Files.exists(course.resolve(path)));
    list(files, "pom.xml", "<module>%s</module>");
    list(files, "solutions/pom.xml", "<source>../%s/src/test/java</source>");
    return files;
  }

  /** Adds the lesson's line after that of the lesson before it. */
  private void list(Map<String, String> files, String pom, String form) throws IOException {
    String text = read(pom);
    String line = form.formatted(lesson.id());
    if (!text.contains(line)) {
      Lesson before = Course.lessons().get(Course.lessons().indexOf(lesson) - 1);
      files.put(
          pom,
          text.replaceFirst("( *)" + Pattern.quote(form.formatted(before.id())), "$0\n$1" + line));
    }
  }

  private String starter() {
    Question question = lesson.question();
    String imports =
        Stream.concat(question.opening().types().stream(), Stream.of(question.returns()))
            .filter(type -> !type.isPrimitive())
            .map(type -> "import " + type.getName() + ";\n")
            .distinct()
            .sorted()
            .collect(Collectors.joining());
    return """
    package %s;

    %s
    /** This is the only file you need to edit; README.md takes you through it. */
    public class %s {
      %s {
        // Replace the next line with your own code.
        throw new UnsupportedOperationException("not started");
      }
    }
    """
        .formatted(
            lesson.answerClass().replaceFirst("\\.\\w+$", ""),
            imports,
            lesson.answerName(),
            question.signature());
  }

  private String read(String path) throws IOException {
    return Files.readString(course.resolve(path));
  }
}

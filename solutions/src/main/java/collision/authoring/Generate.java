package collision.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.feedback.KnownMistake;
import collision.kit.running.CodeLocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;

/** Rewrites the generated files: the mistakes' patterns and the lessons' figures. */
final class Generate {
  private Generate() {}

  public static void main(String[] args) throws IOException {
    Path course = CodeLocation.moduleOf(Generate.class).getParent();
    for (Lesson lesson : Course.lessons()) {
      write(
          course,
          "kit/src/main/resources/" + KnownMistake.resource(lesson),
          MistakenAnswers.patternFile(lesson).getBytes(UTF_8));
    }
    for (Map.Entry<String, byte[]> figure : Figures.all().entrySet()) {
      write(course, figure.getKey(), figure.getValue());
    }
  }

  private static void write(Path course, String path, byte[] content) throws IOException {
    Path file = course.resolve(path);
    Files.createDirectories(file.getParent());
    Files.write(file, content);
    System.out.println("Wrote " + path);
  }
}

package collision.instructor;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.authoring.Checkpoints;
import collision.instructor.files.Bundled;
import collision.kit.course.Course;
import collision.kit.course.Lesson;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Spec;

/** Makes the students' copy from the allow-list in {@code src/main/assembly/handout.xml}. */
@Command(
    name = "handout",
    description = "Make the students' copy of the course, with no solutions in it.")
final class HandoutCommand implements Callable<Integer> {
  @Spec CommandLine.Model.CommandSpec spec;
  @Mixin ZipOption zip;

  @Override
  public Integer call() throws IOException {
    Map<String, byte[]> files = allowed();
    files.keySet().removeIf(HandoutCommand::leftFromALesson);
    for (Lesson lesson : Course.lessons()) {
      files.put(lesson.answerPath(), Checkpoints.source(lesson, 0).getBytes(UTF_8));
    }
    String help = new String(files.remove("docs/troubleshooting.md"), UTF_8);
    files.put("README.md", readme(help).getBytes(UTF_8));

    Map<String, byte[]> inFolder = new HashMap<>();
    files.forEach((path, content) -> inFolder.put("collision-course/" + path, content));
    zip.write(inFolder, Set.of(), spec.commandLine().getOut());
    return 0;
  }

  private static Map<String, byte[]> allowed() throws IOException {
    Map<String, byte[]> files = new HashMap<>();
    try (ZipInputStream in =
        new ZipInputStream(new ByteArrayInputStream(Bundled.bytes("handout/files.zip")))) {
      for (ZipEntry entry = in.getNextEntry(); entry != null; entry = in.getNextEntry()) {
        if (!entry.isDirectory()) {
          files.put(entry.getName().replaceFirst("^\\./", ""), in.readAllBytes());
        }
      }
    }
    return files;
  }

  /** The allow-list's wildcards could let in a class or a copied lesson from live coding. */
  private static boolean leftFromALesson(String path) {
    return path.startsWith("lesson")
        && Course.lessons().stream().noneMatch(lesson -> belongsTo(lesson, path));
  }

  private static boolean belongsTo(Lesson lesson, String path) {
    String sketch = lesson.answerPath().replace("Collision.java", "Sketch.java");
    String test = lesson.answerPath().replace("/main/", "/test/").replace(".java", "Test.java");
    return path.endsWith(".java")
        ? path.equals(sketch) || path.equals(test)
        : path.startsWith(lesson.id() + "/");
  }

  /** The troubleshooting page becomes the README's last section, one heading level down. */
  private static String readme(String help) throws IOException {
    String lessons =
        Course.lessons().stream()
            .map(lesson -> "- [" + lesson.title() + "](" + lesson.id() + "/README.md)")
            .collect(Collectors.joining("\n"));
    return Bundled.text("handout/README.md").replace("{{lessons}}", lessons)
        + "\n"
        + help.replaceAll("(?m)^#", "##");
  }
}

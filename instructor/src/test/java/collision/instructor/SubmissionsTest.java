package collision.instructor;

import static collision.instructor.Bundle.HALF;
import static collision.instructor.Bundle.RIGHT;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Files as students save and arrange them. */
class SubmissionsTest {
  private static final String FILE = "/CircleCollision.java";
  private static final String OWN_PATH = "/" + Bundle.LESSON.answerPath();
  private static final String PACKAGE = "package collision.lesson1;";
  private static final String HELPER = RIGHT.replace("CircleCollision", "Geometry");
  private static final String USES_HELPER = Bundle.answer("return Geometry.collides(a, b);");

  @TempDir Path temp;

  @Test
  void untidyFilesGradeAsTheCleanOneDoes() throws IOException {
    Map<String, JsonNode> students =
        grade(
            new Bundle()
                .with("bom-crlf" + FILE, "\uFEFF" + RIGHT.replace("\n", "\r\n"))
                .with("utf16" + FILE, RIGHT.getBytes(StandardCharsets.UTF_16))
                .with("latin1" + FILE, (RIGHT + "// gr\u00f6\u00dfe\u00e9\n").getBytes(ISO_8859_1))
                .with("no-package" + FILE, RIGHT.replace(PACKAGE, ""))
                .with(
                    "other-package" + FILE,
                    "// package x;\n" + RIGHT.replace(PACKAGE, "package my . own;"))
                .with("renamed-file/answer (final).java", RIGHT)
                .with("second-copy" + FILE, HALF)
                .with("second-copy/CircleCollision-1.java", RIGHT)
                .with("helper" + FILE, USES_HELPER)
                .with("helper/Geometry-1.java", HELPER)
                .with("helper/Unused.java", "class Unused { oops")
                .with("helper-lost-package" + FILE, USES_HELPER)
                .with("helper-lost-package/Geometry.java", HELPER.replace(PACKAGE, ""))
                .with("answer-lost-package" + FILE, USES_HELPER.replace(PACKAGE, ""))
                .with("answer-lost-package/Geometry.java", HELPER)
                .with(
                    "imported/a" + FILE, USES_HELPER.replace(PACKAGE, PACKAGE + "import tools.*;"))
                .with("imported/tools/Geometry.java", HELPER.replace(PACKAGE, "package tools;"))
                .with("own-shape" + FILE, RIGHT)
                .with(
                    "own-shape/Circle.java", "package collision.shapes; public record Circle() {}")
                .with("project" + OWN_PATH, RIGHT)
                .with("project/old" + FILE, HALF)
                .with("project/target" + FILE, HALF)
                .with("project/pom.xml", "junk"));
    assertThat(students)
        .hasSize(13)
        .allSatisfy(
            (name, student) -> {
              assertThat(student.get("total").asDouble())
                  .as("%s", student.get("notes"))
                  .isEqualTo(100);
              assertThat(student.get("needsLook").asBoolean()).as(name).isFalse();
            });
  }

  private Map<String, JsonNode> grade(Bundle bundle) throws IOException {
    return Tool.grade(bundle.folderIn(temp), temp.resolve("out"), "--lessons", 1);
  }
}

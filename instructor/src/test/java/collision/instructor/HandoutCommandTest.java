package collision.instructor;

import static org.assertj.core.api.Assertions.assertThat;

import collision.authoring.Checkpoints;
import collision.kit.course.Course;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class HandoutCommandTest {
  private static final Pattern LINK = Pattern.compile("]\\(([^)#]*)(?:#([^)]+))?\\)");

  @TempDir Path temp;

  @Test
  void itHoldsTheStartersNoOtherAnswerAndNoDeadLink() throws IOException {
    Path zip = Files.writeString(temp.resolve("handout.zip"), "earlier");
    assertThat(Tool.run("handout", "--out", zip).exitCode()).isZero();
    assertThat(temp.resolve("handout.zip.1.bak")).hasContent("earlier");
    try (FileSystem unzipped = FileSystems.newFileSystem(zip);
        Stream<Path> all = Files.walk(unzipped.getPath("/"))) {
      Path top = unzipped.getPath("/collision-course");
      List<Path> files = all.filter(Files::isRegularFile).toList();
      assertThat(files)
          .extracting(file -> top.relativize(file).toString())
          .allMatch(
              name ->
                  name.matches("(kit|lesson[^/]+|\\.mvn)/.*|pom.xml|README.md|LICENSE|.gitignore"))
          .noneMatch(
              name ->
                  name.matches(
                      ".*(\\.class|\\.jar|\\.bak|/Mistakes.java)|.*/target/.*|kit/src/test/.*"));
      List<String> withAnAnswer = new ArrayList<>();
      for (Path file : files) {
        if (file.toString().endsWith(".java")
            && Files.readString(file).matches("(?s).*static boolean collides\\(\\w.*")) {
          withAnAnswer.add(Files.readString(file));
        }
      }
      assertThat(withAnAnswer)
          .containsExactlyInAnyOrderElementsOf(
              Course.lessons().stream().map(lesson -> Checkpoints.source(lesson, 0)).toList());
      assertLinksLeadSomewhere(files);
    }
  }

  @Test
  void theProjectsOwnPagesHaveNoDeadLink() throws IOException {
    try (Stream<Path> pages = Files.walk(Path.of(".."), 2)) {
      assertLinksLeadSomewhere(pages.toList());
    }
  }

  private static void assertLinksLeadSomewhere(List<Path> files) throws IOException {
    List<Path> pages = files.stream().filter(file -> file.toString().endsWith(".md")).toList();
    assertThat(pages).isNotEmpty();
    for (Path page : pages) {
      for (Matcher link = LINK.matcher(Files.readString(page)); link.find(); ) {
        Path target =
            link.group(1).isEmpty() ? page : page.resolveSibling(link.group(1)).normalize();
        assertThat(target).as("a link in %s", page).exists();
        if (link.group(2) != null) {
          assertThat(Files.readString(target))
              .containsIgnoringCase("# " + link.group(2).replace('-', ' '));
        }
      }
    }
  }
}

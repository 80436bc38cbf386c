package collision.instructor.gradebook;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import collision.instructor.intake.Platform;
import collision.instructor.results.StudentResult;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class GradebookTest {
  private static final String CANVAS =
      """
      Student,ID,SIS Login ID,Section,Quiz (7),Collisions (8),Current Score
      "    Points Possible",,,,5.00,20.00,(read only)
      "Sample, \u00c4",11,sample.a,S1,4,%s,80
      "Sample, B",12,sample.b,S1,=1,EX,
      "Sample, C",13,sample.c,S1,,3,
      """;

  private static final String MOODLE =
      """
      ID;Name;Matrikel;Status;Bewertung;Bestwertung;Zuletzt
      Teilnehmer/in21;Sample A;5;Abgegeben;%s;10,00;-
      Teilnehmer/in22;Sample B;6;Nein;;10,00;-
      """;

  @TempDir Path temp;

  @ParameterizedTest
  @CsvSource({"UTF-8,false", "UTF-8,true", "windows-1252,false", "UTF-16LE,true"})
  void canvasIsFilledByIdAndEveryOtherByteStays(Charset charset, boolean marked)
      throws IOException {
    Function<String, byte[]> saved =
        score ->
            ((marked ? "\uFEFF" : "") + CANVAS.formatted(score).replace("\n", "\r\n"))
                .getBytes(charset);
    Gradebook.Filled filled =
        read(saved.apply(""), "collisions")
            .fill(
                List.of(
                    student("x", Platform.CANVAS, "11"),
                    student("y", Platform.CANVAS, "12"),
                    student("stranger", Platform.CANVAS, "99")));
    assertThat(filled.content()).isEqualTo(saved.apply("15"));
    assertThat(filled.notices()).hasSize(3);
    assertThat(String.join("\n", filled.notices()))
        .contains(
            "stranger is not in",
            "Sample, B (12) is excused",
            "Sample, C (13) is in the gradebook with no submission");
  }

  @ParameterizedTest
  @ValueSource(strings = {"sample.a", "\u00c4 Sample", "a-sample"})
  void aFolderIsMatchedByNameOrLogin(String folder) throws IOException {
    assertThat(
            read(CANVAS.formatted("").getBytes(UTF_8), "8")
                .fill(List.of(student(folder, Platform.FOLDER, "")))
                .content())
        .asString(UTF_8)
        .isEqualTo(CANVAS.formatted("15"));
  }

  @Test
  void aTranslatedPointsRowAndIdsSavedAsDecimalsStillWork() throws IOException {
    byte[] book =
        CANVAS
            .formatted("")
            .replace("Points Possible", "Puntos posibles")
            .replace(",11,", ",11.0,")
            .getBytes(UTF_8);
    assertThat(read(book, "8").fill(List.of(student("x", Platform.CANVAS, "11"))).content())
        .asString(UTF_8)
        .contains(",11.0,sample.a,S1,4,15,80");
  }

  @Test
  void aNameThatFitsTwoRowsFillsNeither() throws IOException {
    Gradebook.Filled filled =
        read(CANVAS.formatted("").replace("Sample, C", "Sample, \u00c4").getBytes(UTF_8), "8")
            .fill(List.of(student("A Sample", Platform.FOLDER, "")));
    assertThat(filled.count()).isZero();
    assertThat(filled.notices().get(0)).contains("matches several rows");
  }

  @Test
  void aTranslatedMoodleWorksheetKeepsItsSeparatorAndDecimalComma() throws IOException {
    assertThat(
            read(MOODLE.formatted("").getBytes(UTF_8), "")
                .fill(List.of(student("x", Platform.MOODLE, "21")))
                .content())
        .asString(UTF_8)
        .isEqualTo(MOODLE.formatted("7,5"));
  }

  @Test
  void whatCannotBeToldIsAskedFor() {
    assertThatThrownBy(() -> read(CANVAS.getBytes(UTF_8), ""))
        .hasMessageContaining("--column with one of: \"Quiz (7)\", \"Collisions (8)\"");
    assertThatThrownBy(() -> read(CANVAS.replace("20.00", "").getBytes(UTF_8), "8"))
        .hasMessageContaining("--points");
    assertThatThrownBy(() -> read("a,b\n1,2\n".getBytes(UTF_8), ""))
        .hasMessageContaining("neither a Canvas gradebook");
  }

  private Gradebook read(byte[] content, String column) throws IOException {
    return Gradebook.read(Files.write(temp.resolve("book.csv"), content), column, Optional.empty());
  }

  private static StudentResult student(String name, Platform platform, String id) {
    return StudentResult.of(name, platform, id, BigDecimal.valueOf(75), List.of());
  }
}

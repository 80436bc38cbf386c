package collision.instructor.intake;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Names are made here by each platform's own rule, and must be read back. */
class LabelsTest {
  private static final int TRIES = 2000;
  private static final List<String> WORDS =
      List.of(
          "Sample",
          "One",
          "O'Sample",
          "\u00c4ngel",
          "\u898b\u672c",
          "de la",
          "A-B",
          "lab",
          "Late",
          "x_y");
  private static final List<String> GROUP_ENDINGS = List.of("", "", " 2", "_2", "_14", "_3_b");
  private static final List<String> FILES =
      List.of(
          "CircleCollision.java",
          "CircleCollision (1)-1.java",
          "my_1_2_project.zip",
          "1_Circle.java",
          "20261234_lab.zip",
          "a - b.java",
          "was_LATE_3_4_sorry.java",
          "\u89e3.java");

  private final Random random = new Random(9);

  @Test
  void canvasWithOrWithoutTheGradebook() {
    for (int download = 0; download < 100; download++) {
      List<Label> made = new ArrayList<>();
      int firstUser = 100 + random.nextInt(500_000);
      long firstFile = firstUser * (20L + random.nextInt(200));
      for (int student = 0; student < 20; student++) {
        made.add(canvas(firstUser + 7 * student, firstFile + random.nextInt(firstUser)));
      }
      List<List<Label>> readings =
          made.stream().map(label -> Labels.readings(canvasName(label), false)).toList();
      for (Set<String> enrolled :
          List.of(Set.<String>of(), made.stream().map(Label::id).collect(Collectors.toSet()))) {
        CanvasNames names = new CanvasNames(readings, enrolled);
        assertThat(
                readings.stream()
                    .map(ways -> names.proven(ways).orElseGet(() -> names.likelier(ways))))
            .containsExactlyElementsOf(made);
      }
    }
  }

  private Label canvas(int user, long attachment) {
    String name =
        (person() + pick(GROUP_ENDINGS))
            .replaceAll("_(\\d+)_", "$1")
            .toLowerCase(Locale.ROOT)
            .replaceAll("(?U)\\W", "");
    boolean late = random.nextInt(4) == 0;
    boolean entry = random.nextInt(8) == 0;
    String file = entry ? pick(List.of("text.html", "link.html")) : pick(FILES);
    Label label =
        new Label(
            Platform.CANVAS,
            name,
            "" + user,
            late,
            file,
            Optional.empty(),
            entry ? 0 : attachment,
            "");
    return entry
        ? label
        : new Label(
            Platform.CANVAS,
            name,
            label.id(),
            late,
            file,
            label.time(),
            attachment,
            canvasName(label));
  }

  private static String canvasName(Label label) {
    return label.student()
        + (label.late() ? "_LATE_" : "_")
        + label.id()
        + (label.number() == 0 ? "_" : "_" + label.number() + "_")
        + label.fileName();
  }

  @ParameterizedTest
  @CsvSource({
    "lab_2_103_9002_A.java, lab_2, 103",
    "lab_2026_103_9002_A.java, lab_2026, 103",
    "lab_2_103_text.html, lab_2, 103",
    "sample_11_900_1_A.java, sample, 11",
    "sample_103_9002_20261234_A.java, sample, 103"
  })
  void aCanvasNameWithNothingToCompareItTo(String name, String student, String id) {
    Label label = new CanvasNames(List.of(), Set.of()).likelier(Labels.readings(name, false));
    assertThat(label.student()).isEqualTo(student);
    assertThat(label.id()).isEqualTo(id);
  }

  @Test
  void anonymousCanvas() {
    for (int i = 0; i < TRIES; i++) {
      String id = Integer.toString(random.nextInt(1 << 25), 36);
      boolean late = random.nextBoolean();
      String file = pick(FILES);
      String name = (late ? "LATE_" : "") + "anon_" + id + "_" + (i + 1) + "_" + file;
      assertThat(Labels.readings(name, false))
          .containsExactly(
              new Label(Platform.CANVAS, "anon", id, late, file, Optional.empty(), i + 1, name));
    }
  }

  @Test
  void moodleInFoldersOrFlat() {
    for (int i = 0; i < TRIES; i++) {
      String name = (person() + pick(GROUP_ENDINGS)).replace('_', ' ').replace("'", "");
      String id = i % 10 == 0 ? "" : "" + random.nextInt(1_000_000);
      String file = random.nextBoolean() ? "" : pick(FILES);
      String whole =
          name
              + (id.isEmpty() ? "" : "_" + id)
              + "_assignsubmission_file"
              + (file.isEmpty() ? pick(List.of("", "_")) : "_" + file);
      assertThat(Labels.readings(whole, file.isEmpty()))
          .containsExactly(Label.of(Platform.MOODLE, name, id, file));
    }
  }

  @Test
  void blackboard() {
    for (int i = 0; i < TRIES; i++) {
      String who =
          pick(List.of("Lab 1", "Lab_1_2", "First attempt"))
              + "_"
              + pick(List.of("s1", "a_b", "2026", "s.one"));
      LocalDateTime time = time().withSecond(random.nextInt(60));
      String file = random.nextBoolean() ? Labels.RECEIPT : pick(FILES);
      String whole =
          who
              + "_attempt_"
              + time.format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HH-mm-ss"))
              + (file.equals(Labels.RECEIPT) ? ".txt" : "_" + file);
      assertThat(Labels.readings(whole, false))
          .containsExactly(
              new Label(Platform.BLACKBOARD, who, who, false, file, Optional.of(time), 0, ""));
    }
  }

  @Test
  void brightspaceInFoldersOrFlat() {
    List<String> clocks =
        List.of(
            "MMM d, uuuu hmm a", "MMMM d, uuuu h_mm a", "d MMMM, uuuu hmm a", "d MMM uuuu HHmm");
    for (int i = 0; i < TRIES; i++) {
      String id = random.nextInt(1_000_000) + "-80551";
      String name = person() + pick(List.of("", " - Team 2"));
      LocalDateTime time = time();
      String folder =
          id
              + " - "
              + name
              + " - "
              + time.format(DateTimeFormatter.ofPattern(pick(clocks), Locale.US));
      String file = random.nextBoolean() ? "" : pick(FILES);
      assertThat(Labels.readings(folder + (file.isEmpty() ? "" : " - " + file), file.isEmpty()))
          .containsExactly(
              new Label(Platform.BRIGHTSPACE, name, id, false, file, Optional.of(time), 0, folder));
    }
  }

  @Test
  void aFolderIsNeverCanvass() {
    assertThat(Labels.readings("team_2026_1_red", true)).isEmpty();
  }

  private LocalDateTime time() {
    return LocalDateTime.of(2026, 1, 1, 0, 0).plusMinutes(random.nextInt(600_000));
  }

  private String person() {
    return IntStream.range(0, 1 + random.nextInt(3))
        .mapToObj(any -> pick(WORDS))
        .collect(Collectors.joining(" "));
  }

  private String pick(List<String> choices) {
    return choices.get(random.nextInt(choices.size()));
  }
}

package collision.instructor.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import collision.instructor.files.BadInput;
import collision.instructor.files.SavedText;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The instructor's own gradebook export, to be copied with the scores filled in. */
public final class Gradebook {
  /** The copy, how many scores went into it, and who was left out on either side. */
  @SuppressWarnings("ArrayRecordComponent") // The bytes are written once and never compared.
  public record Filled(byte[] content, int count, List<String> notices) {}

  private static final long MOST_BYTES = 20 << 20;

  private final Roster roster;
  private final double points;

  private Gradebook(Roster roster, double points) {
    this.roster = roster;
    this.points = points;
  }

  /**
   * Reads a gradebook, so that a wrong one is refused before any grading.
   *
   * @param column the title of the column to fill, or empty to take the only assignment
   */
  public static Gradebook read(Path file, String column, Optional<Double> points)
      throws IOException {
    if (!Files.isRegularFile(file) || Files.size(file) > MOST_BYTES) {
      throw new BadInput(
          "The gradebook "
              + file
              + " is missing or over 20 MB. Give the CSV file that Canvas or Moodle exported.");
    }
    SavedText saved = SavedText.of(Files.readAllBytes(file), ISO_8859_1);
    Roster roster =
        Stream.of(',', ';', '\t')
            .flatMap(
                separator ->
                    Sheet.parse(saved, separator)
                        .flatMap(sheet -> Roster.of(sheet, column))
                        .stream())
            .findFirst()
            .orElseThrow(
                () ->
                    new BadInput(
                        file
                            + " is neither a Canvas gradebook (with columns Student and ID) nor a"
                            + " Moodle grading worksheet. Export it again as CSV."));
    double maximum =
        points.orElse(
            roster.maximum().matches(Roster.NUMBER)
                ? Double.parseDouble(roster.maximum().replace(',', '.'))
                : 0);
    if (!(maximum > 0 && maximum <= 1e6)) {
      throw new BadInput(
          "Cannot tell how many points the assignment is worth from "
              + file
              + ". Give --points with a number above 0.");
    }
    return new Gradebook(roster, maximum);
  }

  public Filled fill(List<StudentResult> students) {
    Map<String, Set<Roster.Seat>> seatsByKey = new HashMap<>();
    for (Roster.Seat seat : roster.seats()) {
      Stream.concat(Stream.of("#" + seat.id()), seat.names().stream().map(Gradebook::nameKey))
          .forEach(key -> seatsByKey.computeIfAbsent(key, any -> new HashSet<>()).add(seat));
    }
    Map<Roster.Seat, List<StudentResult>> claims = new HashMap<>();
    List<String> notices = new ArrayList<>();
    for (StudentResult student : students) {
      Set<Roster.Seat> seats =
          seatsByKey.getOrDefault(
              student.platform() == roster.platform()
                  ? "#" + student.id()
                  : nameKey(student.student()),
              Set.of());
      if (seats.size() == 1) {
        claims.computeIfAbsent(seats.iterator().next(), any -> new ArrayList<>()).add(student);
      } else {
        notices.add(
            student.student()
                + (seats.isEmpty()
                    ? " is not in the gradebook"
                    : " matches several rows of the gradebook")
                + ". Enter this grade by hand.");
      }
    }
    Map<Integer, String> scores = new HashMap<>();
    for (Roster.Seat seat : roster.seats()) {
      List<StudentResult> claimed = claims.getOrDefault(seat, List.of());
      String who =
          seat.names().stream().findFirst().orElse("Row " + (seat.row() + 1))
              + " ("
              + seat.id()
              + ")";
      String before = roster.sheet().text(seat.row(), roster.gradeColumn());
      if (before.equalsIgnoreCase("EX")) {
        notices.add(who + " is excused, and stays so.");
      } else if (claimed.size() != 1) {
        notices.add(
            who
                + " is in the gradebook with "
                + (claimed.isEmpty() ? "no submission" : "several submissions")
                + ". The row is unchanged.");
      } else {
        scores.put(seat.row(), score(claimed.get(0)));
      }
    }
    return new Filled(roster.sheet().with(roster.gradeColumn(), scores), scores.size(), notices);
  }

  /** Written with the decimal mark that the sheet uses. */
  private String score(StudentResult student) {
    String score = Results.rounded(student.total().doubleValue() * points / 100).toPlainString();
    return roster.maximum().contains(",") ? score.replace('.', ',') : score;
  }

  /** The same for "Last, First" and "first-last". */
  private static String nameKey(String name) {
    return Stream.of(
            StringUtils.stripAccents(name).toLowerCase(Locale.ROOT).split("[\\s,._-]+", -1))
        .filter(word -> !word.isEmpty())
        .sorted()
        .collect(Collectors.joining(" "));
  }
}

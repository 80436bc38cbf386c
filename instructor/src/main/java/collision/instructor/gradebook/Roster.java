package collision.instructor.gradebook;

import collision.instructor.files.BadInput;
import collision.instructor.intake.Platform;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Where the students and the grade column are in a Canvas or Moodle sheet.
 *
 * @param maximum the assignment's points as the sheet writes them, or empty
 */
record Roster(Sheet sheet, Platform platform, List<Seat> seats, int gradeColumn, String maximum) {
  /**
   * A student's row.
   *
   * @param names the name, then logins and addresses
   */
  record Seat(int row, String id, List<String> names) {}

  static final String NUMBER = "\\d{1,7}(?:[.,]\\d+)?";

  /** "Participant 123" in any language. */
  private static final Pattern PARTICIPANT = Pattern.compile("[\\p{L}\\uFFFD][^\\d,;\\t]*(\\d+)");

  /** Nothing, if the sheet is neither kind. */
  static Optional<Roster> of(Sheet sheet, String column) {
    return canvas(sheet, column).or(() -> moodle(sheet, column));
  }

  private static Optional<Roster> canvas(Sheet sheet, String wanted) {
    OptionalInt found =
        sheet
            .rowsAfter(-1)
            .filter(
                row ->
                    Stream.of("Student", "ID")
                        .allMatch(title -> !sheet.columns(row, title::equalsIgnoreCase).isEmpty()))
            .findFirst();
    if (found.isEmpty()) {
      return Optional.empty();
    }
    int header = found.getAsInt();
    int name = sheet.columns(header, "Student"::equalsIgnoreCase).get(0);
    int id = sheet.columns(header, "ID"::equalsIgnoreCase).get(0);
    List<Integer> names =
        Stream.concat(
                Stream.of(name), sheet.columns(header, title -> title.startsWith("SIS ")).stream())
            .toList();
    int grade =
        choose(
            sheet,
            header,
            wanted,
            sheet.columns(header, title -> title.matches("(?s).*\\(\\d+\\)")));
    List<Seat> seats =
        sheet
            .rowsAfter(header)
            .filter(row -> sheet.text(row, id).matches(".*\\d.*"))
            .mapToObj(
                row -> seat(sheet, row, sheet.text(row, id).replaceFirst("\\.0+$", ""), names))
            .toList();
    // "Points Possible", in whatever language, is the row with a number and no student.
    String maximum =
        sheet
            .rowsAfter(header)
            .takeWhile(row -> sheet.text(row, id).isEmpty())
            .mapToObj(row -> sheet.text(row, grade))
            .filter(cell -> cell.matches(NUMBER))
            .findFirst()
            .orElse("");
    return Optional.of(new Roster(sheet, Platform.CANVAS, seats, grade, maximum));
  }

  /** Moodle translates its headers, but the grade always comes just before the maximum. */
  private static Optional<Roster> moodle(Sheet sheet, String wanted) {
    List<Integer> rows =
        sheet
            .rowsAfter(0)
            .filter(
                row -> sheet.width(row) > 2 && PARTICIPANT.matcher(sheet.text(row, 0)).matches())
            .boxed()
            .toList();
    if (rows.isEmpty()) {
      return Optional.empty();
    }
    int first = rows.get(0);
    int header =
        IntStream.range(0, first)
            .filter(row -> sheet.columns(row, cell -> !cell.isEmpty()).size() > 2)
            .max()
            .orElse(0);
    List<Integer> constants =
        sheet.columns(first, cell -> cell.matches(NUMBER)).stream()
            .filter(
                column ->
                    rows.stream()
                        .allMatch(row -> sheet.text(row, column).equals(sheet.text(first, column))))
            .toList();
    Optional<Integer> maximum =
        sheet.columns(header, "Maximum Grade"::equalsIgnoreCase).stream()
            .findFirst()
            .or(() -> constants.stream().reduce((earlier, later) -> later));
    List<Integer> labelled = sheet.columns(header, "Grade"::equalsIgnoreCase);
    int grade =
        choose(
            sheet,
            header,
            wanted,
            labelled.isEmpty() ? maximum.map(column -> column - 1).stream().toList() : labelled);
    List<Integer> names = IntStream.range(1, grade).boxed().toList();
    List<Seat> seats =
        rows.stream()
            .map(
                row ->
                    seat(
                        sheet,
                        row,
                        PARTICIPANT.matcher(sheet.text(row, 0)).replaceFirst("$1"),
                        names))
            .toList();
    return Optional.of(
        new Roster(
            sheet,
            Platform.MOODLE,
            seats,
            grade,
            maximum.map(column -> sheet.text(first, column)).orElse("")));
  }

  private static Seat seat(Sheet sheet, int row, String id, List<Integer> nameColumns) {
    return new Seat(
        row,
        id,
        nameColumns.stream()
            .map(column -> sheet.text(row, column))
            .filter(name -> !name.isEmpty())
            .toList());
  }

  /** The column that the instructor named, or else the only likely one. */
  private static int choose(Sheet sheet, int header, String wanted, List<Integer> likely) {
    List<Integer> matches =
        wanted.isEmpty()
            ? likely
            : sheet.columns(
                header,
                title ->
                    title.equalsIgnoreCase(wanted)
                        || title.replaceFirst("\\s*\\(\\d+\\)$", "").equalsIgnoreCase(wanted)
                        || title.endsWith("(" + wanted + ")"));
    if (matches.size() != 1) {
      List<Integer> offered =
          likely.isEmpty() ? sheet.columns(header, title -> !title.isEmpty()) : likely;
      throw new BadInput(
          "Cannot tell which gradebook column to fill. Give --column with one of: "
              + offered.stream()
                  .map(column -> '"' + sheet.text(header, column) + '"')
                  .collect(Collectors.joining(", ")));
    }
    return matches.get(0);
  }
}

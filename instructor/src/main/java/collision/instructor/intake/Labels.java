package collision.instructor.intake;

import java.time.LocalDateTime;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.DateTimeParseException;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Reads the names that each platform gives to what was handed in. */
final class Labels {
  /** Moodle's default group, of those who are in no group, has no number. */
  private static final Pattern MOODLE =
      Pattern.compile("(?<name>.+?)(?:_(?<id>\\d+))?_assignsubmission_[a-z]+_?(?<file>.*)");

  private static final Pattern BLACKBOARD =
      Pattern.compile("(?<id>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");

  /** The time is in the instructor's language, so it is known only by a year and then a clock. */
  private static final Pattern BRIGHTSPACE =
      Pattern.compile(
          "(?<folder>(?<id>\\d+-\\d+) - (?<name>.+?) - "
              + "(?<time>(?:(?! - ).)*\\d{4}(?:-\\d\\d-\\d\\d)?,? \\d(?:(?! - ).)*))"
              + "(?: - (?<file>.+))?");

  private static final List<DateTimeFormatter> TIMES =
      Stream.of(
              "uuuu-MM-dd-HH-mm-ss",
              "[MMMM][MMM] d uuuu h:mm a",
              "d [MMMM][MMM] uuuu h:mm a",
              "uuuu-MM-dd h:mm a",
              "[MMMM][MMM] d uuuu H:mm",
              "d [MMMM][MMM] uuuu H:mm",
              "uuuu-MM-dd H:mm")
          .map(
              pattern ->
                  new DateTimeFormatterBuilder()
                      .parseCaseInsensitive()
                      .appendPattern(pattern)
                      .toFormatter(Locale.US))
          .toList();

  /** What Blackboard's note of each attempt is called here. */
  static final String RECEIPT = "Blackboard's receipt";

  private Labels() {}

  /** Every way to read a name as a platform's. Only Canvas's can have more than one. */
  static List<Label> readings(String name, boolean folder) {
    // Canvas makes no folders, and a folder such as team_2026_1_red must stay one student.
    return brightspace(name)
        .or(() -> moodle(name))
        .or(() -> blackboard(name))
        .map(List::of)
        .orElseGet(() -> folder ? List.of() : CanvasNames.readings(name));
  }

  private static Optional<Label> moodle(String name) {
    return matching(MOODLE, name)
        .map(
            found ->
                Label.of(
                    Platform.MOODLE,
                    found.group("name"),
                    Objects.toString(found.group("id"), ""),
                    found.group("file")));
  }

  private static Optional<Label> blackboard(String name) {
    return matching(BLACKBOARD, name)
        .map(
            found ->
                new Label(
                    Platform.BLACKBOARD,
                    found.group("id"),
                    found.group("id"),
                    false,
                    Objects.toString(found.group("file"), RECEIPT),
                    time(found.group("time")),
                    0,
                    ""));
  }

  private static Optional<Label> brightspace(String name) {
    return matching(BRIGHTSPACE, name)
        .map(
            found ->
                new Label(
                    Platform.BRIGHTSPACE,
                    found.group("name"),
                    found.group("id"),
                    false,
                    Objects.toString(found.group("file"), ""),
                    time(withColon(found.group("time"))),
                    0,
                    found.group("folder")));
  }

  /** A file name cannot hold the clock's colon, so 9:05 arrives as 905 or 9_05. */
  private static String withColon(String time) {
    return time.replaceAll("[,.]", "")
        .replaceAll("\\h+", " ")
        .replaceFirst("(?i)\\bSept\\b", "Sep")
        .replaceFirst("(?i) (\\d\\d?)_?(\\d\\d)( [AP]M)?$", " $1:$2$3");
  }

  private static Optional<LocalDateTime> time(String text) {
    return TIMES.stream().flatMap(format -> time(text, format).stream()).findFirst();
  }

  private static Optional<LocalDateTime> time(String text, DateTimeFormatter format) {
    try {
      return Optional.of(LocalDateTime.parse(text, format));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }

  static Optional<Matcher> matching(Pattern pattern, String name) {
    return Optional.of(pattern.matcher(name)).filter(Matcher::matches);
  }
}

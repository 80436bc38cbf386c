package collision.instructor.intake;

import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * One top-level item of a download, and what its name says about it.
 *
 * @param id the same for all of one student's uploads
 * @param fileName the name the student gave it; empty for a folder the platform made
 * @param attempt Blackboard's time stamp, which sorts as text; otherwise empty
 * @param number Canvas's attachment number, which grows with time; otherwise 0
 */
record Upload(
    Item item,
    Platform platform,
    String student,
    String id,
    boolean late,
    String fileName,
    String attempt,
    long number) {
  private static final Pattern MOODLE =
      Pattern.compile("(?<name>.+?)_(?<id>\\d+)_assignsubmission_[a-z]+_?(?<file>.*)");
  private static final Pattern BLACKBOARD =
      Pattern.compile("(?<id>.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");
  private static final String CANVAS_FILE =
      "_(?:(?<number>\\d{1,18})_(?<file>.+)|(?<page>(?:text|link)\\.html))";
  private static final Pattern CANVAS =
      Pattern.compile("(?<name>.*?)(?<late>_LATE)?_(?<id>\\d+)" + CANVAS_FILE);
  private static final Pattern CANVAS_ANONYMOUS =
      Pattern.compile("(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + CANVAS_FILE);

  /** Nothing, if the item is a loose file that names no student. */
  static Optional<Upload> of(Item item) {
    return fromPlatform(item)
        .or(
            () -> {
              if (item.kind() != Item.Kind.FOLDER && !item.isZip()) {
                return Optional.empty();
              }
              String student =
                  item.isZip() ? item.name().replaceFirst("(?i)\\.zip$", "") : item.name();
              return Optional.of(
                  new Upload(item, Platform.FOLDER, student, item.rawName(), false, "", "", 0));
            });
  }

  static Optional<Upload> fromPlatform(Item item) {
    Matcher moodle = MOODLE.matcher(item.name());
    if (moodle.matches()) {
      return Optional.of(
          new Upload(
              item,
              Platform.MOODLE,
              moodle.group("name"),
              moodle.group("id"),
              false,
              moodle.group("file"),
              "",
              0));
    }
    Matcher blackboard = BLACKBOARD.matcher(item.name());
    if (blackboard.matches()) {
      String file = Objects.toString(blackboard.group("file"), "receipt.txt");
      return Optional.of(
          new Upload(
              item,
              Platform.BLACKBOARD,
              blackboard.group("id"),
              blackboard.group("id"),
              false,
              file,
              blackboard.group("time"),
              0));
    }
    // Canvas makes no folders, and a folder such as team_2026_1_red must stay one student.
    return Stream.of(CANVAS_ANONYMOUS, CANVAS)
        .map(pattern -> pattern.matcher(item.name()))
        .filter(canvas -> item.kind() == Item.Kind.FILE && canvas.matches())
        .findFirst()
        .map(
            canvas ->
                new Upload(
                    item,
                    Platform.CANVAS,
                    canvas.group("name"),
                    canvas.group("id"),
                    canvas.group("late") != null,
                    Objects.toString(canvas.group("file"), canvas.group("page")),
                    "",
                    Long.parseLong(Objects.toString(canvas.group("number"), "0"))));
  }
}

package collision.instructor.intake;

import java.time.LocalDateTime;
import java.util.Optional;

/**
 * What the name of one top-level item in a download says about it.
 *
 * @param id the same for all of one student's uploads; for Blackboard, the title and the user name
 * @param fileName the name the student gave it; empty for a folder the platform made
 * @param time when it was handed in, which only Blackboard and Brightspace say
 * @param number Canvas's attachment number, which grows with time; otherwise 0
 * @param returnAs the name under which Canvas or Brightspace takes feedback on it; otherwise empty
 */
public record Label(
    Platform platform,
    String student,
    String id,
    boolean late,
    String fileName,
    Optional<LocalDateTime> time,
    long number,
    String returnAs) {
  static Label of(Platform platform, String student, String id, String fileName) {
    return new Label(platform, student, id, false, fileName, Optional.empty(), 0, "");
  }

  /** This label, and late if it was stamped after the deadline. */
  Label against(Optional<LocalDateTime> due) {
    boolean after = due.flatMap(deadline -> time.filter(deadline::isBefore)).isPresent();
    return new Label(platform, student, id, late || after, fileName, time, number, returnAs);
  }

  /** The time for people to read, or empty. */
  String when() {
    return time.map(stamp -> stamp.toString().replace('T', ' ')).orElse("");
  }
}

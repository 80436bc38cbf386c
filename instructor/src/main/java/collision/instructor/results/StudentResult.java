package collision.instructor.results;

import collision.instructor.intake.Platform;
import java.math.BigDecimal;
import java.util.List;

/**
 * One student's grade.
 *
 * @param id Canvas's user id or Moodle's participant id; otherwise empty
 * @param total the weighted mean of the lessons' scores, from 0 to 100
 */
public record StudentResult(
    String student,
    Platform platform,
    String id,
    boolean late,
    BigDecimal total,
    boolean needsLook,
    List<String> notes,
    List<LessonResult> lessons) {}

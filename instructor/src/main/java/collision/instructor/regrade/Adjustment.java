package collision.instructor.regrade;

import java.math.BigDecimal;

/**
 * One thing that a row of the instructor's spreadsheet sets for a student.
 *
 * @param subject a lesson's id, {@link #TOTAL} or {@link #LATE}
 * @param value a score out of 100; for lateness, 1 if the work counts as late and 0 if excused
 */
record Adjustment(int row, String subject, BigDecimal value, String reason) {
  static final String TOTAL = "total";
  static final String LATE = "late";
}

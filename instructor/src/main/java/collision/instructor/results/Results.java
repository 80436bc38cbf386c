package collision.instructor.results;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.stream.Stream;

/**
 * Everything a grading run found. Every report is made from this, and {@code results.json} is this.
 *
 * @param notices what concerns the class as a whole, such as files that belong to nobody
 */
public record Results(
    int formatVersion,
    long seed,
    List<Assigned> lessons,
    List<String> notices,
    List<StudentResult> students) {
  /** Raised when a field of {@code results.json} goes or changes its meaning. */
  public static final int FORMAT_VERSION = 1;

  /** A lesson that was graded. */
  public record Assigned(String id, String title, BigDecimal weight) {}

  public Results withNotices(List<String> more) {
    return new Results(
        formatVersion,
        seed,
        lessons,
        Stream.concat(notices.stream(), more.stream()).toList(),
        students);
  }

  /** A score to two decimal places, with no trailing zeros. */
  public static BigDecimal rounded(double score) {
    return new BigDecimal(
        BigDecimal.valueOf(score)
            .setScale(2, RoundingMode.HALF_UP)
            .stripTrailingZeros()
            .toPlainString());
  }
}

package collision.kit.forms;

import java.math.BigDecimal;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;

/** Numbers as a person would type them: 3 and not 3.0. */
public final class Numbers {
  private Numbers() {}

  /** With every digit that it has. */
  public static String text(double number) {
    return Double.isFinite(number)
        ? BigDecimal.valueOf(number).stripTrailingZeros().toPlainString()
        : String.valueOf(number);
  }

  /** With at most so many decimal places. */
  public static String text(double number, int places) {
    double unit = Math.pow(10, places);
    return Math.abs(number) < 1e9 ? text(Math.round(number * unit) / unit) : String.valueOf(number);
  }

  /** Such as {@code new Circle(1, 2, 3)}. */
  static String construction(Class<?> type, double... numbers) {
    return DoubleStream.of(numbers)
        .mapToObj(Numbers::text)
        .collect(Collectors.joining(", ", "new " + type.getSimpleName() + "(", ")"));
  }
}

package collision.kit.course;

/** A number that no transform changes, such as a fraction of a move. It may be infinite. */
public record NearNumber(Double value, double tolerance, boolean restsOnATouch)
    implements Expected {
  /** With room for arithmetic in floats, for a number of about 1. */
  public static NearNumber of(double value) {
    return new NearNumber(value, 0.001, false);
  }

  /** The same number, for a case in which the shapes do no more than touch. */
  public NearNumber byATouch() {
    return new NearNumber(value, tolerance, true);
  }

  @Override
  public boolean accepts(Object got) {
    return got instanceof Double number
        && (number.equals(value) || Math.abs(number - value) <= tolerance);
  }

  @Override
  public String fault(Object got) {
    if (accepts(got) || !(got instanceof Double number)) {
      return "";
    }
    if (number.isNaN()) {
      return Result.NOT_A_NUMBER;
    }
    if (number < -tolerance && value >= 0) {
      return "is below zero";
    }
    if (number.isInfinite() || value.isInfinite()) {
      return number.isInfinite() ? "stands for never" : "says that it happens";
    }
    if (Math.abs(number) <= tolerance) {
      return "stands for at once";
    }
    return number < value ? "is too small" : "is too large";
  }
}

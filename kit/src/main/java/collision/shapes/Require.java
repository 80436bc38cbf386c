package collision.shapes;

/** The rules that every shape's numbers follow. */
final class Require {
  private Require() {}

  static void position(String name, double value) {
    if (!Double.isFinite(value)) {
      throw new IllegalArgumentException(name + " must be a finite number, but was " + value);
    }
  }

  static void size(String name, double value) {
    position(name, value);
    if (value < 0) {
      throw new IllegalArgumentException(name + " must be zero or more, but was " + value);
    }
  }
}

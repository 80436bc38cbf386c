package collision.shapes;

/**
 * A solid rectangle whose sides are level and upright.
 *
 * @param x how far right the top-left corner is
 * @param y how far down the top-left corner is
 * @param width the distance from the left side to the right side; may be zero
 * @param height the distance from the top to the bottom; may be zero
 */
public record Rect(double x, double y, double width, double height) implements Shape {
  /** Refuses a negative size, and any number that is NaN or infinite. */
  public Rect {
    Require.position("x", x);
    Require.position("y", y);
    Require.size("width", width);
    Require.size("height", height);
  }

  @Override
  public Rect bounds() {
    return this;
  }

  @Override
  public Rect fittedTo(Rect box) {
    return box;
  }
}

package collision.shapes;

/**
 * A solid circle.
 *
 * @param x how far right the centre is
 * @param y how far down the centre is
 * @param radius the distance from the centre to the edge; zero makes a single point
 */
public record Circle(double x, double y, double radius) implements Shape {
  /** Refuses a negative radius, and any number that is NaN or infinite. */
  public Circle {
    Require.position("x", x);
    Require.position("y", y);
    Require.size("radius", radius);
  }

  @Override
  public Rect bounds() {
    return new Rect(x - radius, y - radius, 2 * radius, 2 * radius);
  }

  @Override
  public Circle fittedTo(Rect box) {
    return new Circle(box.x() + box.width() / 2, box.y() + box.height() / 2, box.width() / 2);
  }
}

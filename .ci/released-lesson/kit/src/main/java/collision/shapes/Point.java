package collision.shapes;

/** A single point. */
public record Point(double x, double y) implements Shape {
  public Point {
    Require.position("x", x);
    Require.position("y", y);
  }

  @Override
  public Rect bounds() {
    return new Rect(x, y, 0, 0);
  }

  @Override
  public Point fittedTo(Rect box) {
    return new Point(box.x() + box.width() / 2, box.y() + box.height() / 2);
  }
}

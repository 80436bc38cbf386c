package collision.shapes;

/** The straight line from x1, y1 to x2, y2, with both its ends. They may be the same point. */
public record Segment(double x1, double y1, double x2, double y2) {
  /** Refuses any number that is NaN or infinite. */
  public Segment {
    Require.position("x1", x1);
    Require.position("y1", y1);
    Require.position("x2", x2);
    Require.position("y2", y2);
  }
}

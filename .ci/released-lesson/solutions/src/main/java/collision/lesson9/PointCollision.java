package collision.lesson9;

import collision.shapes.Circle;
import collision.shapes.Point;

/** Lesson 9: the reference answer. */
public class PointCollision {
  public static boolean collides(Point point, Circle circle) {
    double dx = point.x() - circle.x();
    double dy = point.y() - circle.y();
    return dx * dx + dy * dy <= circle.radius() * circle.radius();
  }
}

package collision.lesson9;

import collision.shapes.Circle;
import collision.shapes.Point;

/** Lesson 9. This is the only file you need to edit. */
public class PointCollision {
  public static boolean collides(Point point, Circle circle) {
    throw new UnsupportedOperationException("not started");
  }
}

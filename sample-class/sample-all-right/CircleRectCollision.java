// A made-up submission, for trying the grader.
package collision.lesson3;

import collision.shapes.Circle;
import collision.shapes.Rect;

public class CircleRectCollision {
  public static boolean collides(Circle circle, Rect rect) {
    double x = Math.max(rect.x(), Math.min(circle.x(), rect.x() + rect.width()));
    double y = Math.max(rect.y(), Math.min(circle.y(), rect.y() + rect.height()));
    return Math.hypot(circle.x() - x, circle.y() - y) <= circle.radius();
  }
}

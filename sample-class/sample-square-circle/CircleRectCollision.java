// A made-up submission, for trying the grader.
package collision.lesson3;

import collision.shapes.Circle;
import collision.shapes.Rect;

public class CircleRectCollision {
  public static boolean collides(Circle circle, Rect rect) {
    double r = circle.radius();
    return circle.x() + r >= rect.x()
        && circle.x() - r <= rect.x() + rect.width()
        && circle.y() + r >= rect.y()
        && circle.y() - r <= rect.y() + rect.height();
  }
}

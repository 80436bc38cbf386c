// A made-up submission, for trying the grader.
package collision.lesson1;

import collision.shapes.Circle;

public class CircleCollision {
  public static boolean collides(Circle a, Circle b) {
    double distance = Math.hypot(a.x() - b.x(), a.y() - b.y());
    return distance <= a.radius() + b.radius();
  }
}

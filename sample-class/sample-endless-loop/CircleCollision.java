// A made-up submission, for trying the grader.
package collision.lesson1;

import collision.shapes.Circle;

public class CircleCollision {
  public static boolean collides(Circle a, Circle b) {
    double x = a.x();
    while (x != b.x()) {
      x = x - 1;
    }
    return true;
  }
}

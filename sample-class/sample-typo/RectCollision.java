// A made-up submission, for trying the grader.
package collision.lesson2;

import collision.shapes.Rect;

public class RectCollision {
  public static boolean collides(Rect a, Rect b) {
    boolean across = a.x() <= b.x() + b.width() && b.x() <= a.x() + a.width;
    boolean down = a.y() <= b.y() + b.height() && b.y() <= a.y() + a.height();
    return across && down;
  }
}

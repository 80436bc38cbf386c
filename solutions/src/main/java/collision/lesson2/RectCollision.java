package collision.lesson2;

import collision.shapes.Rect;

/** Lesson 2: the reference answer. */
public class RectCollision {
  /** There are only four ways for two rectangles to miss. Anything else is a collision. */
  public static boolean collides(Rect a, Rect b) {
    if (a.x() + a.width() < b.x()) {
      return false; // a is left of b.
    }
    if (a.x() > b.x() + b.width()) {
      return false; // a is right of b.
    }
    if (a.y() + a.height() < b.y()) {
      return false; // a is above b.
    }
    if (a.y() > b.y() + b.height()) {
      return false; // a is below b.
    }
    return true;
  }
}

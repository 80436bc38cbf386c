package collision.lesson4;

import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Vector2;

/** Lesson 4: the reference answer. */
public class PushOut {
  /** The way out leads straight away from the rectangle's nearest point. */
  public static Vector2 pushOut(Circle circle, Rect rect) {
    double nearestX = clamp(circle.x(), rect.x(), rect.x() + rect.width());
    double nearestY = clamp(circle.y(), rect.y(), rect.y() + rect.height());
    double dx = circle.x() - nearestX;
    double dy = circle.y() - nearestY;
    double distance = Math.sqrt(dx * dx + dy * dy);
    if (distance == 0) {
      return fromInside(circle, rect);
    }
    double overlap = circle.radius() - distance;
    if (overlap <= 0) {
      return new Vector2(0, 0);
    }
    // Dividing by the distance leaves an arrow of length 1, to be stretched to the overlap.
    return new Vector2(dx / distance * overlap, dy / distance * overlap);
  }

  /** The centre goes to the nearest side, and then one radius more. */
  static Vector2 fromInside(Circle circle, Rect rect) {
    double toLeft = circle.x() - rect.x();
    double toRight = rect.x() + rect.width() - circle.x();
    double toTop = circle.y() - rect.y();
    double toBottom = rect.y() + rect.height() - circle.y();
    double least = Math.min(Math.min(toLeft, toRight), Math.min(toTop, toBottom));
    double length = least + circle.radius();
    if (least == toLeft) {
      return new Vector2(-length, 0);
    }
    if (least == toRight) {
      return new Vector2(length, 0);
    }
    if (least == toTop) {
      return new Vector2(0, -length);
    }
    return new Vector2(0, length);
  }

  /** The number from low to high that is nearest to value. */
  static double clamp(double value, double low, double high) {
    return Math.max(low, Math.min(value, high));
  }
}

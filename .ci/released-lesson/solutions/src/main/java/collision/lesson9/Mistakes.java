package collision.lesson9;

import collision.authoring.Mistake;
import collision.shapes.Circle;
import collision.shapes.Point;

/** Ways that lesson 9 goes wrong. */
final class Mistakes {
  @Mistake(name = "not counting the edge", question = "What if the two lengths are equal?")
  static boolean edgeMissed(Point point, Circle circle) {
    return Math.hypot(point.x() - circle.x(), point.y() - circle.y()) < circle.radius();
  }
}

package collision.lesson1;

import collision.shapes.Circle;

/** Lesson 1: the reference answer. */
public class CircleCollision {
  /** Two circles collide when their centres are no further apart than their radii reach. */
  public static boolean collides(Circle a, Circle b) {
    double dx = b.x() - a.x();
    double dy = b.y() - a.y();
    double reach = a.radius() + b.radius();
    // Lengths are never negative, so their squares are in the same order as they are.
    return dx * dx + dy * dy <= reach * reach;
  }
}

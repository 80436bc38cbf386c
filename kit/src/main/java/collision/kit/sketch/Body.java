package collision.kit.sketch;

import collision.kit.course.Numbers;
import collision.shapes.Shape;

/** A shape on the stage, with its speed in units a frame. */
final class Body {
  Shape shape;
  double speedX;
  double speedY;

  Body(Shape shape) {
    this.shape = shape;
  }

  void moveBy(double dx, double dy) {
    shape = Numbers.movedTo(shape, shape.x() + dx, shape.y() + dy);
  }
}

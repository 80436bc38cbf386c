package collision.kit.course;

import collision.shapes.Rect;
import collision.shapes.Shape;
import java.util.function.UnaryOperator;

/** A place on the plane. */
public record Spot(double x, double y) {
  public static Spot centreOf(Shape shape) {
    Rect box = shape.bounds();
    return new Spot(box.x() + box.width() / 2, box.y() + box.height() / 2);
  }

  Spot changed(UnaryOperator<Rect> change) {
    return centreOf(change.apply(new Rect(x, y, 0, 0)));
  }
}

package collision.kit.forms;

import collision.shapes.Circle;
import collision.shapes.Polygon;
import collision.shapes.Rect;
import collision.shapes.Segment;
import collision.shapes.Shape;
import collision.shapes.Vector2;
import java.util.List;

/**
 * A shape or a vector, with all that the kit does to it: transform, draw, drag, spell and send it.
 * The records that students see stay plain data.
 */
public sealed interface Form permits BoxForm, CornersForm, ArrowForm {
  /** The form of a {@link Shape}, a {@link Segment}, a {@link Polygon} or a {@link Vector2}. */
  static Form of(Object value) {
    if (value instanceof Form form) {
      return form;
    }
    if (value instanceof Shape shape) {
      return new BoxForm(shape);
    }
    if (value instanceof Vector2 arrow) {
      return new ArrowForm(arrow, Spot.ZERO);
    }
    if (value instanceof Segment || value instanceof Polygon) {
      return new CornersForm(value);
    }
    throw new IllegalArgumentException(value + " is neither a shape nor a vector");
  }

  /** Puts a value together again from its {@link #numbers}. */
  static Form of(Class<?> type, double... numbers) {
    if (type == Circle.class) {
      return new BoxForm(new Circle(numbers[0], numbers[1], numbers[2]));
    }
    if (type == Rect.class) {
      return new BoxForm(new Rect(numbers[0], numbers[1], numbers[2], numbers[3]));
    }
    if (type == Vector2.class) {
      return of(new Vector2(numbers[0], numbers[1]));
    }
    return Shape.class.isAssignableFrom(type)
        ? BoxForm.of(type.asSubclass(Shape.class), numbers)
        : CornersForm.of(type, numbers);
  }

  /** What the student's method is given. */
  Object value();

  double[] numbers();

  /** What each of the numbers is called. */
  List<String> names();

  /** The same kind of value, of other numbers. */
  default Form with(double... numbers) {
    return of(value().getClass(), numbers);
  }

  /** The Java expression that makes the value. */
  default String code() {
    return Numbers.construction(value().getClass(), numbers());
  }

  Form under(Transform transform);

  /** Stretched so that its bounds are the given box, as nearly as its kind allows. */
  Form fittedTo(Rect box);

  /** Whether it has shrunk to a point or a line that its kind is usually not. */
  boolean hasSizeZero();

  /** False for a vector, which has no place of its own. */
  default boolean located() {
    return true;
  }

  /** A vector drawn from this place. Anything else stays where it is. */
  default Form drawnFrom(Spot tail) {
    return this;
  }

  Rect bounds();

  /** What is drawn, and what the mouse can take hold of. */
  java.awt.Shape outline();

  /** The place that its first two numbers stand for. */
  Spot origin();

  /** Dragged as a whole. */
  default Form moved(double dx, double dy) {
    return under(Transform.slide(dx, dy));
  }

  /** The places at which it can be reshaped. */
  List<Spot> handles();

  /** With one handle dragged. */
  Form pulled(int handle, double dx, double dy);
}

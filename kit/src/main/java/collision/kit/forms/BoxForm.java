package collision.kit.forms;

import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * A shape that its bounds decide: a record of x, y and any sizes. A {@link Rect} is square, and any
 * other is round.
 */
record BoxForm(Shape value) implements Form {
  private record Layout(List<Method> accessors, Constructor<?> constructor) {}

  private static final ClassValue<Layout> LAYOUTS =
      new ClassValue<>() {
        @Override
        protected Layout computeValue(Class<?> type) {
          return new Layout(
              Stream.of(type.getRecordComponents()).map(RecordComponent::getAccessor).toList(),
              type.getConstructors()[0]);
        }
      };

  static BoxForm of(Class<? extends Shape> type, double[] numbers) {
    Object[] arguments = new Object[numbers.length];
    Arrays.setAll(arguments, i -> numbers[i]);
    try {
      return new BoxForm(type.cast(LAYOUTS.get(type).constructor().newInstance(arguments)));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("No " + type + " of " + Arrays.toString(numbers), e);
    }
  }

  @Override
  public double[] numbers() {
    // Grading asks this millions of times. Reflection is for a shape of a lesson's own.
    if (value instanceof Circle circle) {
      return new double[] {circle.x(), circle.y(), circle.radius()};
    }
    if (value instanceof Rect rect) {
      return new double[] {rect.x(), rect.y(), rect.width(), rect.height()};
    }
    List<Method> accessors = LAYOUTS.get(value.getClass()).accessors();
    double[] numbers = new double[accessors.size()];
    try {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = (Double) accessors.get(i).invoke(value);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("A shape must be a public record of doubles", e);
    }
    return numbers;
  }

  @Override
  public List<String> names() {
    return LAYOUTS.get(value.getClass()).accessors().stream().map(Method::getName).toList();
  }

  @Override
  public Form under(Transform transform) {
    return fittedTo(transform.of(bounds()));
  }

  @Override
  public Form fittedTo(Rect box) {
    return new BoxForm(value.fittedTo(box));
  }

  @Override
  public boolean hasSizeZero() {
    double[] numbers = numbers();
    for (int size = 2; size < numbers.length; size++) {
      if (numbers[size] == 0) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Rect bounds() {
    return value.bounds();
  }

  @Override
  public java.awt.Shape outline() {
    Rect box = bounds();
    return value instanceof Rect
        ? new Rectangle2D.Double(box.x(), box.y(), box.width(), box.height())
        : new Ellipse2D.Double(box.x(), box.y(), box.width(), box.height());
  }

  @Override
  public Spot origin() {
    return new Spot(value.x(), value.y());
  }

  @Override
  public List<Spot> handles() {
    Rect box = bounds();
    double down = value instanceof Rect ? box.height() : box.height() / 2;
    return numbers().length > 2
        ? List.of(new Spot(box.x() + box.width(), box.y() + down))
        : List.of();
  }

  @Override
  public Form pulled(int handle, double dx, double dy) {
    double[] numbers = numbers();
    for (int size = 2; size < numbers.length; size++) {
      numbers[size] = Math.max(0, numbers[size] + (size == 2 ? dx : dy));
    }
    return with(numbers);
  }
}

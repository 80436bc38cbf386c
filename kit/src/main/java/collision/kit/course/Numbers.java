package collision.kit.course;

import collision.shapes.Shape;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;

/** Takes any shape apart into its numbers and puts it together again. */
public final class Numbers {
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

  private Numbers() {}

  /** The names of a shape's numbers, in its constructor's order. */
  public static List<String> names(Class<? extends Shape> type) {
    return LAYOUTS.get(type).accessors().stream().map(Method::getName).toList();
  }

  /** A shape's numbers, in its constructor's order. */
  public static double[] of(Shape shape) {
    List<Method> accessors = LAYOUTS.get(shape.getClass()).accessors();
    double[] numbers = new double[accessors.size()];
    try {
      for (int i = 0; i < numbers.length; i++) {
        numbers[i] = (Double) accessors.get(i).invoke(shape);
      }
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("A shape must be a public record of doubles", e);
    }
    return numbers;
  }

  /** The numbers after x and y. */
  public static DoubleStream sizes(Shape shape) {
    return DoubleStream.of(of(shape)).skip(2);
  }

  public static Shape toShape(Class<? extends Shape> type, double... numbers) {
    Object[] arguments = new Object[numbers.length];
    Arrays.setAll(arguments, i -> numbers[i]);
    try {
      return type.cast(LAYOUTS.get(type).constructor().newInstance(arguments));
    } catch (ReflectiveOperationException e) {
      throw new IllegalArgumentException("No " + type + " of " + Arrays.toString(numbers), e);
    }
  }

  /** The same shape with its x and y at the given place. */
  public static Shape movedTo(Shape shape, double x, double y) {
    double[] numbers = of(shape);
    numbers[0] = x;
    numbers[1] = y;
    return toShape(shape.getClass(), numbers);
  }

  /** A number as a person would type it: 3 and not 3.0. */
  public static String text(double number) {
    return BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
  }

  /** The Java expression that makes this shape. */
  public static String code(Shape shape) {
    return DoubleStream.of(of(shape))
        .mapToObj(Numbers::text)
        .collect(Collectors.joining(", ", "new " + shape.getClass().getSimpleName() + "(", ")"));
  }
}

package collision.kit.course;

import collision.shapes.Rect;
import collision.shapes.Shape;
import java.util.function.UnaryOperator;
import java.util.stream.DoubleStream;

/** The two arguments of one call to {@code collides}. */
public record Pair(Shape a, Shape b) {
  public Pair swapped() {
    return new Pair(b, a);
  }

  /** Whether the arguments could be passed the other way round. */
  public boolean swappable() {
    return a.getClass() == b.getClass();
  }

  /** Both shapes after their bounds have gone through the same change. */
  public Pair changed(UnaryOperator<Rect> change) {
    return new Pair(a.fittedTo(change.apply(a.bounds())), b.fittedTo(change.apply(b.bounds())));
  }

  /** The smallest rectangle that holds both shapes. */
  public Rect bounds() {
    Rect first = a.bounds();
    Rect second = b.bounds();
    double left = Math.min(first.x(), second.x());
    double top = Math.min(first.y(), second.y());
    double right = Math.max(first.x() + first.width(), second.x() + second.width());
    double bottom = Math.max(first.y() + first.height(), second.y() + second.height());
    return new Rect(left, top, right - left, bottom - top);
  }

  public boolean hasSizeZero() {
    return DoubleStream.concat(Numbers.sizes(a), Numbers.sizes(b)).anyMatch(size -> size == 0);
  }

  /** The call as a student would write it. */
  public String call() {
    return "collides(" + Numbers.code(a) + ", " + Numbers.code(b) + ")";
  }
}

package collision.kit.testing;

import collision.kit.course.NearVector;
import collision.shapes.Vector2;
import java.util.Comparator;
import java.util.List;

/** For assertions about vectors, which rounding can leave a hair from the exact answer. */
public final class Vectors {
  private record Within(double tolerance) implements Comparator<Vector2> {
    @Override
    public int compare(Vector2 a, Vector2 b) {
      return new NearVector(List.of(b), tolerance).accepts(a) ? 0 : 1;
    }
  }

  private Vectors() {}

  /** Counts two vectors as equal when their tips are no further apart than this. */
  public static Comparator<Vector2> tipsWithin(double tolerance) {
    return new Within(tolerance);
  }
}

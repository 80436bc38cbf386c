package collision.kit.course;

import collision.kit.forms.Transform;
import collision.shapes.Vector2;
import java.util.List;
import java.util.stream.Collectors;

/**
 * A vector, or in a tie any of several.
 *
 * @param tolerance how far an answer's tip may be from a right one
 */
public record NearVector(List<Vector2> choices, double tolerance) implements Expected {
  /** Directions that differ by less than this, in radians, count as the same. */
  private static final double IN_LINE = 0.002;

  /** With room for arithmetic in floats, for coordinates in the hundreds. */
  public static NearVector of(Vector2... choices) {
    return new NearVector(List.of(choices), 0.001);
  }

  public static NearVector of(double x, double y) {
    return of(new Vector2(x, y));
  }

  @Override
  public Vector2 value() {
    return choices.get(0);
  }

  @Override
  public boolean accepts(Object got) {
    for (Vector2 right : choices) {
      if (got instanceof Vector2 arrow
          && Math.hypot(arrow.x() - right.x(), arrow.y() - right.y()) <= tolerance) {
        return true;
      }
    }
    return false;
  }

  @Override
  public Expected under(Transform transform) {
    return new NearVector(
        choices.stream().map(transform::of).toList(), tolerance * transform.scale());
  }

  @Override
  public String inWords() {
    return choices.stream().map(Result::text).collect(Collectors.joining(" or "));
  }

  @Override
  public String fault(Object got) {
    if (accepts(got) || !(got instanceof Vector2 arrow)) {
      return "";
    }
    double length = Math.hypot(arrow.x(), arrow.y());
    double rightLength = Math.hypot(value().x(), value().y());
    if (!Double.isFinite(length)) {
      return Double.isNaN(length) ? Result.NOT_A_NUMBER : "is endless, as after dividing by zero";
    }
    if (length <= tolerance || rightLength <= tolerance) {
      return length <= tolerance ? "goes nowhere" : "moves when no move is needed";
    }
    double off = choices.stream().mapToDouble(right -> angle(right, arrow)).min().orElseThrow();
    boolean asLong = Math.abs(length - rightLength) <= tolerance;
    if (off < IN_LINE && !asLong) {
      return "points the right way but is too " + (length < rightLength ? "short" : "long");
    }
    if (off > Math.PI - IN_LINE && asLong) {
      return "is backwards";
    }
    if (off > Math.PI / 2 - IN_LINE) {
      return "points to the wrong side";
    }
    return asLong ? "is the right length but at the wrong angle" : "is at the wrong angle";
  }

  private static double angle(Vector2 a, Vector2 b) {
    return Math.abs(Math.atan2(a.x() * b.y() - a.y() * b.x(), a.x() * b.x() + a.y() * b.y()));
  }
}

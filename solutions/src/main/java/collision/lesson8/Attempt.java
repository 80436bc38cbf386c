package collision.lesson8;

import collision.shapes.Polygon;
import collision.shapes.Vector2;
import java.util.ArrayList;
import java.util.List;

/** The separating-axis test in parts, so that each of {@link Mistakes} can get one part wrong. */
record Attempt(Axes axes, Shadows shadows, Gaps gaps) {
  /** How a polygon's axes are found. */
  enum Axes {
    RIGHT,
    NO_CLOSING_SIDE,
    FIRST_SIDE,
    LAST_SIDE,
    ALONG_THE_SIDE,
    NO_MINUS,
    NO_SWAP,
    FROM_CORNERS
  }

  /**
   * How the ends of a shadow are found. Starting both from zero is not here: every shadow then
   * holds 0, so its answers cannot be told from {@code return true}.
   */
  enum Shadows {
    RIGHT,
    START_FROM_ZERO,
    END_FROM_ZERO,
    FROM_A_THOUSAND,
    ZERO_MEANS_UNSET,
    ELSE_IF,
    NO_LAST_CORNER,
    NO_FIRST_CORNER
  }

  /** What counts as a gap between two shadows. */
  enum Gaps {
    RIGHT,
    ONE_ORDER,
    OTHER_ORDER,
    TOUCH_TOO
  }

  static final Vector2 ACROSS = new Vector2(1, 0);
  static final Vector2 DOWN = new Vector2(0, 1);
  static final Attempt RIGHT = with(Axes.RIGHT);

  static Attempt with(Axes axes) {
    return new Attempt(axes, Shadows.RIGHT, Gaps.RIGHT);
  }

  static Attempt with(Shadows shadows) {
    return new Attempt(Axes.RIGHT, shadows, Gaps.RIGHT);
  }

  static Attempt with(Gaps gaps) {
    return new Attempt(Axes.RIGHT, Shadows.RIGHT, gaps);
  }

  // Whether the polygons collide, by an answer as it stands after each of the lesson's steps.

  boolean across(Polygon a, Polygon b) {
    return !gap(a, b, ACROSS);
  }

  boolean boxes(Polygon a, Polygon b) {
    return across(a, b) && !gap(a, b, DOWN);
  }

  boolean boxesAndFirst(Polygon a, Polygon b) {
    return boxes(a, b) && first(a, b);
  }

  boolean boxesAndBoth(Polygon a, Polygon b) {
    return boxes(a, b) && both(a, b);
  }

  boolean both(Polygon a, Polygon b) {
    return first(a, b) && first(b, a);
  }

  /** Tries only the first polygon's sides. */
  boolean first(Polygon a, Polygon b) {
    for (Vector2 axis : axesOf(a.corners())) {
      if (gap(a, b, axis)) {
        return false;
      }
    }
    return true;
  }

  boolean gap(Polygon a, Polygon b, Vector2 axis) {
    double[] one = shadow(a.corners(), axis);
    double[] other = shadow(b.corners(), axis);
    return switch (gaps) {
      case RIGHT -> one[1] < other[0] || other[1] < one[0];
      case ONE_ORDER -> one[1] < other[0];
      case OTHER_ORDER -> other[1] < one[0];
      case TOUCH_TOO -> one[1] <= other[0] || other[1] <= one[0];
    };
  }

  /** How many corners of a are in b, or on its outline. */
  static int cornersIn(Polygon a, Polygon b) {
    int count = 0;
    for (Vector2 corner : a.corners()) {
      boolean inside = true;
      for (Vector2 axis : RIGHT.axesOf(b.corners())) {
        double[] shadow = RIGHT.shadow(b.corners(), axis);
        double at = PolygonCollision.dot(corner, axis);
        inside &= shadow[0] <= at && at <= shadow[1];
      }
      count += inside ? 1 : 0;
    }
    return count;
  }

  private List<Vector2> axesOf(List<Vector2> corners) {
    int count = corners.size();
    List<Vector2> found = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      Vector2 from = corners.get(i);
      double x = corners.get((i + 1) % count).x() - from.x();
      double y = corners.get((i + 1) % count).y() - from.y();
      found.add(
          switch (axes) {
            case ALONG_THE_SIDE -> new Vector2(x, y);
            case NO_MINUS -> new Vector2(y, x);
            case NO_SWAP -> new Vector2(-x, y);
            case FROM_CORNERS -> new Vector2(-from.y(), from.x());
            default -> new Vector2(-y, x);
          });
    }
    return switch (axes) {
      case NO_CLOSING_SIDE -> found.subList(0, count - 1);
      case FIRST_SIDE -> found.subList(0, 1);
      case LAST_SIDE -> found.subList(count - 1, count);
      default -> found;
    };
  }

  /** Its start and its end. */
  private double[] shadow(List<Vector2> corners, Vector2 axis) {
    double start =
        switch (shadows) {
          case START_FROM_ZERO, ZERO_MEANS_UNSET -> 0;
          case FROM_A_THOUSAND -> 1000;
          default -> Double.POSITIVE_INFINITY;
        };
    double end =
        switch (shadows) {
          case END_FROM_ZERO, ZERO_MEANS_UNSET -> 0;
          case FROM_A_THOUSAND -> -1000;
          default -> Double.NEGATIVE_INFINITY;
        };
    boolean unsetAtZero = shadows == Shadows.ZERO_MEANS_UNSET;
    int count = corners.size() - (shadows == Shadows.NO_LAST_CORNER ? 1 : 0);
    for (int i = shadows == Shadows.NO_FIRST_CORNER ? 1 : 0; i < count; i++) {
      double at = PolygonCollision.dot(corners.get(i), axis);
      boolean least = at < start || (unsetAtZero && start == 0);
      boolean greatest = at > end || (unsetAtZero && end == 0);
      start = least ? at : start;
      end = greatest && !(least && shadows == Shadows.ELSE_IF) ? at : end;
    }
    return new double[] {start, end};
  }
}

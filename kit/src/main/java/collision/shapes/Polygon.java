package collision.shapes;

import java.util.List;

/**
 * A solid convex polygon: one with no dents.
 *
 * @param corners three or more, in order, going round either way; the last is joined to the first
 */
public record Polygon(List<Vector2> corners) {
  /** A turn smaller than this, in radians, is rounding in a straight side. */
  private static final double STRAIGHT = 1e-9;

  /** Refuses corners that do not go once round a convex shape, and says why. */
  public Polygon {
    corners = List.copyOf(corners);
    int count = corners.size();
    require(count >= 3, "needs three corners or more, but has " + count);
    double left = 0;
    double right = 0;
    for (int i = 0; i < count; i++) {
      double turn =
          turn(corners.get(i), corners.get((i + 1) % count), corners.get((i + 2) % count));
      left += Math.max(0, -turn);
      right += Math.max(0, turn);
    }
    require(Math.min(left, right) < STRAIGHT, "must be convex, but has a dent or crossing sides");
    require(left + right < 3 * Math.PI, "must be convex, but its corners go round more than once");
  }

  private static double turn(Vector2 from, Vector2 corner, Vector2 to) {
    for (Vector2 each : List.of(from, corner, to)) {
      Require.position("A corner's x", each.x());
      Require.position("A corner's y", each.y());
    }
    double inX = corner.x() - from.x();
    double inY = corner.y() - from.y();
    double outX = to.x() - corner.x();
    double outY = to.y() - corner.y();
    if ((inX == 0 && inY == 0) || (outX == 0 && outY == 0)) {
      throw refusal("has this corner twice: " + corner);
    }
    double turn = Math.atan2(inX * outY - inY * outX, inX * outX + inY * outY);
    if (!(Math.abs(turn) < Math.PI - STRAIGHT)) {
      throw refusal("is flat, or doubles back, at " + corner);
    }
    return turn;
  }

  private static void require(boolean holds, String otherwise) {
    if (!holds) {
      throw refusal(otherwise);
    }
  }

  private static IllegalArgumentException refusal(String why) {
    return new IllegalArgumentException("A polygon " + why);
  }
}

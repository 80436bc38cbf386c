package collision.kit.forms;

import collision.shapes.Rect;
import java.util.List;

/** A place on the plane. */
public record Spot(double x, double y) {
  public static final Spot ZERO = new Spot(0, 0);

  public static Spot centreOf(Rect box) {
    return new Spot(box.x() + box.width() / 2, box.y() + box.height() / 2);
  }

  /** The smallest rectangle that holds these places. */
  public static Rect boxAround(List<Spot> spots) {
    double left = Double.POSITIVE_INFINITY;
    double top = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    double bottom = Double.NEGATIVE_INFINITY;
    for (Spot spot : spots) {
      left = Math.min(left, spot.x);
      top = Math.min(top, spot.y);
      right = Math.max(right, spot.x);
      bottom = Math.max(bottom, spot.y);
    }
    return new Rect(left, top, right - left, bottom - top);
  }

  /** A rectangle's top-left and bottom-right corners. */
  public static List<Spot> endsOf(Rect box) {
    Spot start = new Spot(box.x(), box.y());
    return List.of(start, start.plus(box.width(), box.height()));
  }

  public Spot plus(double dx, double dy) {
    return new Spot(x + dx, y + dy);
  }
}

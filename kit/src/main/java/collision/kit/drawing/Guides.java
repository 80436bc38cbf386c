package collision.kit.drawing;

import collision.kit.forms.Form;
import collision.kit.forms.Numbers;
import collision.kit.forms.Spot;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Segment;
import collision.shapes.Shape;
import collision.shapes.Vector2;
import java.util.List;

/**
 * Marks that explain a lesson's idea. None of them works out the answer.
 *
 * @param area the pixels that the marks may reach across
 */
public record Guides(Pen pen, Rect area) {
  /** The circle's centre, and a radius pointing up. */
  public void radius(Circle circle, Look look) {
    pen.line(circle.x(), circle.y(), circle.x(), circle.y() - circle.radius(), look.colour(), 4);
    pen.dot(circle.x(), circle.y(), look.colour());
    pen.label(
        Numbers.text(circle.radius(), 2),
        circle.x(),
        circle.y() - circle.radius() * 0.55,
        look.colour());
  }

  /** The right triangle between two shapes' x, y. */
  public void triangle(Shape from, Shape to) {
    pen.line(from.x(), from.y(), to.x(), from.y(), Colours.FAINT, 2);
    pen.line(to.x(), from.y(), to.x(), to.y(), Colours.FAINT, 2);
    pen.line(from.x(), from.y(), to.x(), to.y(), Colours.INK, 3);
    double offset = 22 / pen.view().scale();
    double outwardX = to.x() >= from.x() ? offset : -offset;
    double outwardY = to.y() > from.y() ? -offset : offset;
    if (Math.abs(to.x() - from.x()) > 2 * offset) {
      pen.label("dx", (from.x() + to.x()) / 2, from.y() + outwardY, Colours.FAINT);
    }
    if (Math.abs(to.y() - from.y()) > 2 * offset) {
      pen.label("dy", to.x() + outwardX, (from.y() + to.y()) / 2, Colours.FAINT);
    }
  }

  /** The rectangle's shadow on the top edge and on the left edge. Blue has a lane of its own. */
  public void shadows(Rect rect, Look look) {
    Rect box = pen.view().pixels(rect);
    double lane = look == Look.BLUE ? 54 : 40;
    double top = area.y() + lane;
    double left = area.x() + lane;
    int pale = (look.colour() & 0x00FFFFFF) | 0x18000000;
    pen.patch(new Rect(box.x(), top, box.width(), Math.max(0, box.y() - top)), pale);
    pen.patch(new Rect(left, box.y(), Math.max(0, box.x() - left), box.height()), pale);
    pen.patch(new Rect(box.x(), top - 12, Math.max(2, box.width()), 12), look.colour());
    pen.patch(new Rect(left - 12, box.y(), 12, Math.max(2, box.height())), look.colour());
  }

  /** The rectangle's sides, extended to cut the plane into nine regions. */
  public void regions(Rect rect) {
    Spot start = pen.view().place(area.x(), area.y());
    Spot end = pen.view().place(area.x() + area.width(), area.y() + area.height());
    double right = rect.x() + rect.width();
    double bottom = rect.y() + rect.height();
    for (double x : new double[] {rect.x(), right}) {
      pen.line(x, start.y(), x, end.y(), Colours.FAINT, 1.5f);
    }
    for (double y : new double[] {rect.y(), bottom}) {
      pen.line(start.x(), y, end.x(), y, Colours.FAINT, 1.5f);
    }
    double out = 118 / pen.view().scale();
    Spot centre = Spot.centreOf(rect);
    double[] columns = {rect.x() - out, centre.x(), right + out};
    double[] rows = {rect.y() - out, centre.y(), bottom + out};
    List<String> names = List.of("corner", "edge", "inside");
    for (int column = 0; column < 3; column++) {
      for (int row = 0; row < 3; row++) {
        // A label near the edge would be cut off, or cover the grid's numbers.
        if (pen.view().pixelX(columns[column]) > area.x() + 70
            && pen.view().pixelY(rows[row]) > area.y() + 36) {
          pen.label(names.get(column % 2 + row % 2), columns[column], rows[row], Colours.FAINT);
        }
      }
    }
  }

  /** The upright box around a shape, dashed. */
  public void box(Object shape) {
    pen.ghost(Form.of(shape).bounds(), Colours.FAINT);
  }

  /** A dot that keeps its size at any zoom. */
  public void point(Vector2 place) {
    pen.dot(place.x(), place.y(), Colours.AMBER);
  }

  /** Lines at right angles through a segment's ends, which part "beside it" from "past an end". */
  public void ends(Segment segment) {
    Vector2 along = new Vector2(segment.x2() - segment.x1(), segment.y2() - segment.y1());
    Vector2 back = new Vector2(-along.x(), -along.y());
    Spot first = new Spot(segment.x1(), segment.y1());
    Spot second = new Spot(segment.x2(), segment.y2());
    if (!first.equals(second)) {
      endless(first, new Vector2(along.y(), back.x()));
      endless(second, new Vector2(along.y(), back.x()));
      pen.labelPast("fraction 0", first, back, Colours.FAINT);
      pen.labelPast("fraction 1", second, along, Colours.FAINT);
    }
  }

  /**
   * A line in the direction of a unit vector, which passes the middle of the area at a distance so
   * as to leave room for shapes. Returns a point of it.
   */
  public Vector2 axis(Vector2 direction, String caption) {
    Spot middle = Spot.centreOf(area);
    double out = area.height() / 3;
    Spot at = pen.view().place(middle.x() - out * direction.y(), middle.y() + out * direction.x());
    endless(at, direction);
    pen.write(caption, (float) area.x() + 60, (float) area.y() + 56, 22, Colours.FAINT);
    return new Vector2(at.x(), at.y());
  }

  private void endless(Spot through, Vector2 direction) {
    double far = (area.width() + area.height()) / pen.view().scale();
    double dx = direction.x() * far / Math.hypot(direction.x(), direction.y());
    double dy = direction.y() * far / Math.hypot(direction.x(), direction.y());
    pen.line(
        through.x() - dx, through.y() - dy, through.x() + dx, through.y() + dy, Colours.FAINT, 2);
  }
}

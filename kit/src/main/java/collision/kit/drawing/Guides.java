package collision.kit.drawing;

import collision.kit.forms.Numbers;
import collision.kit.forms.Spot;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Shape;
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
}

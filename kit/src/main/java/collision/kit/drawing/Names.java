package collision.kit.drawing;

import collision.kit.course.Pair;
import collision.kit.course.Spot;

/** Labels two shapes, the higher from above and the lower from below, so the labels never meet. */
public final class Names {
  private Names() {}

  public static void draw(Pen pen, Pair shapes, String first, String second, Look firstLook) {
    if (Spot.centreOf(shapes.a()).y() <= Spot.centreOf(shapes.b()).y()) {
      pen.labelAbove(first, shapes.a(), firstLook.colour());
      pen.labelBelow(second, shapes.b(), Colours.BLUE);
    } else {
      pen.labelBelow(first, shapes.a(), firstLook.colour());
      pen.labelAbove(second, shapes.b(), Colours.BLUE);
    }
  }
}

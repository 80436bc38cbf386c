package collision.lesson2;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;
import collision.shapes.Rect;

/** Two rectangles to drag around, coloured by your RectCollision. */
public final class RectSketch extends LessonSketch {
  public static void main(String[] args) {
    new RectSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Rect a = named("a", Rect.class);
    Rect b = named("b", Rect.class);

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    rect(b.x(), b.y(), b.width(), b.height());

    if (collides(a, b)) { // Your RectCollision.collides, as last saved.
      stroke(220, 38, 38);
      fill(220, 38, 38, 84);
    } else if (answered()) {
      stroke(21, 128, 61);
      fill(21, 128, 61, 84);
    } else {
      stroke(100, 116, 139);
      fill(100, 116, 139, 84);
    }
    rect(a.x(), a.y(), a.width(), a.height());

    if (guidesOn()) {
      guides().shadows(a, Look.DARK);
      guides().shadows(b, Look.BLUE);
    }
  }
}

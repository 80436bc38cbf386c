package collision.lesson2;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;
import collision.shapes.Rect;

/** Two rectangles to drag around, coloured by your RectCollision. */
public final class RectSketch extends LessonSketch {
  public static void main(String[] args) {
    new RectSketch().open();
  }

  /** Processing calls this 60 times a second. */
  @Override
  public void draw() {
    beginFrame();
    Rect a = (Rect) firstShape();
    Rect b = (Rect) secondShape();

    Look look = Look.GREY;
    if (colliding()) {
      look = Look.RED;
    } else if (answered()) {
      look = Look.GREEN;
    }
    drawShape(b, Look.BLUE);
    drawShape(a, look);

    if (guidesOn()) {
      guides().shadows(a, look);
      guides().shadows(b, Look.BLUE);
    }
    endFrame();
  }
}

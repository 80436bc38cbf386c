package collision.lesson3;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;
import collision.shapes.Rect;

/** A circle and a rectangle to drag around, coloured by your CircleRectCollision. */
public final class CircleRectSketch extends LessonSketch {
  public static void main(String[] args) {
    new CircleRectSketch().open();
  }

  /** Processing calls this 60 times a second. */
  @Override
  public void draw() {
    beginFrame();
    Circle circle = (Circle) firstShape();
    Rect rect = (Rect) secondShape();

    Look look = Look.GREY;
    if (colliding()) {
      look = Look.RED;
    } else if (answered()) {
      look = Look.GREEN;
    }
    drawShape(rect, Look.BLUE);
    drawShape(circle, look);

    if (guidesOn()) {
      guides().regions(rect);
      guides().radius(circle, look);
    }
    endFrame();
  }
}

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

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Circle circle = named("circle", Circle.class);
    Rect rect = named("rect", Rect.class);

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    rect(rect.x(), rect.y(), rect.width(), rect.height());

    if (collides(circle, rect)) { // Your CircleRectCollision.collides, as last saved.
      stroke(220, 38, 38);
      fill(220, 38, 38, 84);
    } else if (answered()) {
      stroke(21, 128, 61);
      fill(21, 128, 61, 84);
    } else {
      stroke(100, 116, 139);
      fill(100, 116, 139, 84);
    }
    circle(circle.x(), circle.y(), 2 * circle.radius()); // Processing wants the diameter.

    if (guidesOn()) {
      guides().regions(rect);
      guides().radius(circle, Look.DARK);
    }
  }
}

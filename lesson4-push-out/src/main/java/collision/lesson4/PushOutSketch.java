package collision.lesson4;

import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Vector2;

/** A circle to drag into a rectangle, and where your PushOut would move it. */
public final class PushOutSketch extends LessonSketch {
  public static void main(String[] args) {
    new PushOutSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Circle circle = named("circle", Circle.class);
    Rect rect = named("rect", Rect.class);

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    rect(rect.x(), rect.y(), rect.width(), rect.height());

    stroke(15, 23, 42);
    fill(15, 23, 42, 50);
    circle(circle.x(), circle.y(), 2 * circle.radius()); // Processing wants the diameter.

    Vector2 push = askForVector(circle, rect); // Your PushOut.pushOut, as last saved.
    if (push.x() != 0 || push.y() != 0) {
      stroke(180, 83, 9);
      fill(251, 191, 36, 84);
      circle(circle.x() + push.x(), circle.y() + push.y(), 2 * circle.radius());
      arrow(circle.x(), circle.y(), push);
    }

    if (guidesOn()) {
      guides().regions(rect);
    }
  }
}

package collision.lesson1;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;

/** Two circles to drag around, coloured by your CircleCollision. */
public final class CircleSketch extends LessonSketch {
  public static void main(String[] args) {
    new CircleSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Circle a = named("a", Circle.class);
    Circle b = named("b", Circle.class);

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    circle(b.x(), b.y(), 2 * b.radius()); // Processing wants the diameter.

    if (collides(a, b)) { // Your CircleCollision.collides, as last saved.
      stroke(220, 38, 38);
      fill(220, 38, 38, 84);
    } else if (answered()) {
      stroke(21, 128, 61);
      fill(21, 128, 61, 84);
    } else {
      stroke(100, 116, 139);
      fill(100, 116, 139, 84);
    }
    circle(a.x(), a.y(), 2 * a.radius());

    if (guidesOn()) {
      guides().triangle(a, b);
      guides().radius(a, Look.DARK);
      guides().radius(b, Look.BLUE);
    }
  }
}

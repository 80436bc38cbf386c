package collision.lesson6;

import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;
import collision.shapes.Segment;
import collision.shapes.Vector2;

/** A circle and a rail to drag around, coloured by your CircleSegmentCollision. */
public final class CircleSegmentSketch extends LessonSketch {
  public static void main(String[] args) {
    new CircleSegmentSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Circle circle = named("circle", Circle.class);
    Segment rail = named("segment", Segment.class);

    guides().box(rail);
    stroke(29, 78, 216);
    line(rail.x1(), rail.y1(), rail.x2(), rail.y2());

    if (collides(circle, rail)) { // Your CircleSegmentCollision.collides, as last saved.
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

    Vector2 nearest = searchAlong(rail, circle.x(), circle.y());
    stroke(15, 23, 42);
    line(circle.x(), circle.y(), nearest.x(), nearest.y());
    guides().point(nearest);

    if (guidesOn()) {
      guides().ends(rail);
    }
  }

  /** Tries many points and keeps the nearest. That will do for a picture; you can be exact. */
  private Vector2 searchAlong(Segment rail, double x, double y) {
    Vector2 best = new Vector2(rail.x1(), rail.y1());
    for (int i = 1; i <= 500; i++) {
      float tryX = map(i, 0, 500, (float) rail.x1(), (float) rail.x2());
      float tryY = map(i, 0, 500, (float) rail.y1(), (float) rail.y2());
      if (Math.hypot(tryX - x, tryY - y) < Math.hypot(best.x() - x, best.y() - y)) {
        best = new Vector2(tryX, tryY);
      }
    }
    return best;
  }
}

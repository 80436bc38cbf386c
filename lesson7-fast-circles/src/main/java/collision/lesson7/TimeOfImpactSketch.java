package collision.lesson7;

import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;
import collision.shapes.Vector2;

/** A ball that jumps a peg in one frame, and where your TimeOfImpact would stop it. */
public final class TimeOfImpactSketch extends LessonSketch {
  public static void main(String[] args) {
    new TimeOfImpactSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Circle moving = named("moving", Circle.class);
    Vector2 move = named("move", Vector2.class);
    Circle still = named("still", Circle.class);
    double diameter = 2 * moving.radius(); // Processing wants the diameter.

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    circle(still.x(), still.y(), 2 * still.radius());
    arrow(moving.x(), moving.y(), move);

    // All that a game sees of the ball: this frame, and the next.
    stroke(15, 23, 42);
    fill(15, 23, 42, 50);
    circle(moving.x(), moving.y(), diameter);
    stroke(100, 116, 139);
    fill(100, 116, 139, 30);
    circle(moving.x() + move.x(), moving.y() + move.y(), diameter);

    double time = askForNumber(moving, move, still); // Your timeOfImpact, as last saved.
    if (Double.isFinite(time)) {
      stroke(180, 83, 9);
      fill(251, 191, 36, 120);
      circle(moving.x() + time * move.x(), moving.y() + time * move.y(), diameter);
    }

    if (guidesOn()) {
      stroke(100, 116, 139);
      noFill();
      circle(still.x(), still.y(), 2 * still.radius() + diameter); // The ring of the reach.
    }
  }
}

package collision.lesson5;

import collision.kit.sketch.LessonSketch;
import collision.shapes.Vector2;

/** A ball that has sunk into a wall at 0, 0, and where your Bounce sends it. */
public final class BounceSketch extends LessonSketch {
  private static final int FRAMES = 8;

  public static void main(String[] args) {
    new BounceSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Vector2 velocity = named("velocity", Vector2.class);
    Vector2 away = named("away", Vector2.class);

    stroke(29, 78, 216);
    fill(29, 78, 216, 50);
    pushMatrix();
    rotate((float) Math.atan2(away.y(), away.x())); // Now x runs along away.
    rect(-2000, -2000, 2000, 4000);
    popMatrix();
    arrow(0, 0, away);

    stroke(100, 116, 139);
    line(-velocity.x(), -velocity.y(), 0, 0); // The way that the ball came.
    stroke(15, 23, 42);
    arrow(0, 0, velocity);

    Vector2 bounced = askForVector(velocity, away); // Your Bounce.bounce, as last saved.
    stroke(180, 83, 9);
    arrow(0, 0, bounced);
    if (answered()) {
      drawNextFrames(velocity, away);
    }

    if (guidesOn()) {
      stroke(100, 116, 139);
      line(velocity.x(), velocity.y(), bounced.x(), bounced.y()); // The wall's kick.
    }
  }

  /** Asks for a bounce on every frame, as a game does for as long as its ball is in a wall. */
  private void drawNextFrames(Vector2 velocity, Vector2 away) {
    double diameter = Math.hypot(velocity.x(), velocity.y()) / 5;
    double x = 0;
    double y = 0;
    Vector2 now = velocity;
    for (int frame = 0; frame < FRAMES; frame++) {
      boolean lit = frame == frameCount / 12 % FRAMES; // Slow motion.
      stroke(180, 83, 9, lit ? 255 : 60);
      fill(251, 191, 36, lit ? 220 : 30);
      circle(x, y, diameter);
      now = askForVector(now, away);
      x += now.x() / FRAMES;
      y += now.y() / FRAMES;
    }
  }
}

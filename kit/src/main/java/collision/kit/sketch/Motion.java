package collision.kit.sketch;

import collision.kit.course.Dice;
import collision.kit.course.Pair;
import collision.shapes.Rect;
import java.util.Optional;

/** Sets shapes flying under gravity. They bounce off the walls and pass through each other. */
final class Motion {
  private static final int EXTRA_BODIES = 5;
  private static final double GRAVITY = 0.08;

  private final Scene scene;
  private boolean paused;

  /** Adds more shapes to the scene and throws all but the blue one. */
  Motion(Scene scene) {
    this.scene = scene;
    Dice dice = new Dice(1);
    Pair kinds = scene.pair();
    for (int i = 0; i < EXTRA_BODIES; i++) {
      Rect box =
          new Rect(
              60 + 160 * i, dice.between(40, 260), dice.between(50, 110), dice.between(50, 110));
      scene.bodies().add(new Body((i % 2 == 0 ? kinds.a() : kinds.b()).fittedTo(box)));
    }
    for (Body body : scene.bodies()) {
      body.speedX = dice.between(2, 4) * (dice.oneIn(2) ? 1 : -1);
      body.speedY = dice.between(-5, 5);
    }
  }

  boolean paused() {
    return paused;
  }

  void setPaused(boolean paused) {
    this.paused = paused;
  }

  /** One frame. A held body loses its speed, and falls from rest when it is let go. */
  void step(Optional<Body> held) {
    for (Body body : scene.bodies()) {
      if (body == scene.bodies().get(Scene.BLUE) || held.equals(Optional.of(body))) {
        body.speedX = 0;
        body.speedY = 0;
      } else {
        body.moveBy(body.speedX, body.speedY + GRAVITY / 2);
        body.speedY += GRAVITY;
        bounce(body);
      }
    }
  }

  private static void bounce(Body body) {
    Rect box = body.shape.bounds();
    double pushX = push(box.x(), box.width(), Layout.STAGE.width());
    double pushY = push(box.y(), box.height(), Layout.STAGE.height());
    body.moveBy(pushX, pushY);
    if (pushX != 0) {
      body.speedX = Math.copySign(body.speedX, pushX);
    }
    if (pushY != 0) {
      // Being pushed back up is paid for in speed, or every bounce would be higher than the last.
      double squared = body.speedY * body.speedY + 2 * GRAVITY * pushY;
      body.speedY = Math.copySign(Math.sqrt(Math.max(0, squared)), pushY);
    }
  }

  /** How far to move something to bring it back between the walls. */
  private static double push(double start, double size, double room) {
    if (start < 0 && size < room) {
      return -start;
    }
    return Math.min(0, room - size - start);
  }
}

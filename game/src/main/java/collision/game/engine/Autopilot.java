package collision.game.engine;

import collision.game.world.Ball;
import collision.game.world.Input;
import collision.game.world.Phase;
import collision.game.world.Pickup;
import collision.game.world.World;
import collision.shapes.Vector2;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Plays the game, so that a teacher's hands are free for the editor. */
public final class Autopilot {
  private static final double TOP_SPEED = 36;
  private static final int FRAMES_TO_READ_A_CARD = 70;

  private Autopilot() {}

  public static Input play(World world) {
    boolean waited = world.frame - world.phaseBegan > FRAMES_TO_READ_A_CARD;
    double move = Math.max(-TOP_SPEED, Math.min(wanted(world) - world.paddleX, TOP_SPEED));
    return new Input(world.paddleX + move, waited ? Input.Key.SERVE : Input.Key.NONE);
  }

  private static double wanted(World world) {
    Optional<Ball> next =
        world.balls.stream()
            .filter(ball -> ball.y < World.PADDLE_TOP + ball.radius)
            .min(Comparator.comparingDouble(ball -> framesAway(ball)));
    if (world.phase != Phase.PLAYING || next.isEmpty()) {
      return World.WIDTH / 2;
    }
    Ball ball = next.orElseThrow();
    if (framesAway(ball) < 28) {
      return ball.x + ball.vx - slant(ball, world) * world.paddleWidth / 2;
    }
    double towards =
        world.pickups.stream()
            .max(Comparator.comparingDouble(Pickup::y))
            .map(Pickup::x)
            .orElse(ball.x);
    return world.paddleX + (towards - world.paddleX) / 8;
  }

  private static double framesAway(Ball ball) {
    return ball.vy > 0 ? (World.PADDLE_TOP - ball.y) / ball.vy : Double.MAX_VALUE;
  }

  /** Aims at something that is left, and at something else every few seconds. */
  private static double slant(Ball ball, World world) {
    List<Vector2> targets = new ArrayList<>();
    world.spinners.forEach(spinner -> targets.add(new Vector2(spinner.x(), spinner.y())));
    world.bricks.stream()
        .filter(brick -> !brick.steel())
        .forEach(brick -> targets.add(new Vector2(brick.x, brick.y)));
    if (targets.isEmpty()) {
      return 0;
    }
    Vector2 target = targets.get(world.frame / 200 % targets.size());
    double heading = Math.atan2(target.x() - ball.x, World.PADDLE_TOP - target.y());
    // A steady hand would hit the same bumper for ever.
    return Math.max(-0.8, Math.min(heading + 0.15 * Math.sin(world.frame / 37.0), 0.8));
  }
}

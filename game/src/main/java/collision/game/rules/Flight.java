package collision.game.rules;

import collision.game.world.Ball;
import collision.game.world.Brick;
import collision.game.world.Bumper;
import collision.game.world.Flash;
import collision.game.world.Peg;
import collision.game.world.Rail;
import collision.game.world.Spinner;
import collision.game.world.World;
import collision.game.world.Yours;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Vector2;

/** One frame in the life of one ball. Whether it hits anything is always up to your methods. */
final class Flight {
  private final Ball ball;
  private final World world;
  private final Yours yours;
  private final Rules rules;

  Flight(Ball ball, World world, Yours yours, Rules rules) {
    this.ball = ball;
    this.world = world;
    this.yours = yours;
    this.rules = rules;
  }

  void fly() {
    ball.leaveTrail();
    settleSpeed();
    moveAmongPegs();
    hitPaddle();
    hitBricks();
    hitBumpers();
    hitRails();
    hitSpinners();
    for (Rect wall : World.WALLS) {
      if (yours.collides(ball.circle(), wall)) { // Lesson 3
        bounce(leave(wall));
      }
    }
  }

  private void settleSpeed() {
    ball.send(ball.heading(), ball.speed() + (world.speed - ball.speed()) / 12);
    if (Math.abs(ball.vy) < 2) { // A level ball would go from wall to wall for ever.
      ball.vy += Math.copySign(0.04, ball.vy);
    }
  }

  /** Lesson 7 looks along the whole move. Without it, we can only look where the move ends. */
  private void moveAmongPegs() {
    Peg first = null;
    double fraction = 1;
    if (yours.has(7)) {
      for (Peg peg : world.pegs) {
        double time = yours.timeOfImpact(ball.circle(), ball.velocity(), peg.circle()); // Lesson 7
        if (time <= fraction) {
          fraction = time;
          first = peg;
        }
      }
    }
    ball.x += fraction * ball.vx;
    ball.y += fraction * ball.vy;
    if (!yours.has(7)) {
      for (Peg peg : world.pegs) {
        if (yours.collides(ball.circle(), peg.circle())) { // Lesson 1
          first = peg;
        }
      }
    }
    if (first != null) {
      ball.send(ball.heading(), world.speed);
      bounce(ball.from(first.x(), first.y()));
      world.pegs.remove(first);
      rules.score(25, Flash.Kind.SPARKS, first.x(), first.y(), 0xFFE066);
    }
  }

  /** The paddle is no mirror: the nearer its end, the more slanted the ball leaves. */
  private void hitPaddle() {
    if (ball.vy > 0 && yours.collides(ball.circle(), world.paddle())) { // Lesson 3
      leave(world.paddle());
      double offCentre = (ball.x - world.paddleX) / (world.paddleWidth / 2 + ball.radius);
      ball.send(1.1 * offCentre, Math.max(world.speed, world.level.kick()));
      world.combo = 0;
      world.show(Flash.Kind.BOUNCE, ball.x, ball.y, Rules.WHITE, "");
    }
  }

  /** A ball can touch two bricks at once. The nearer one takes the hit. */
  private void hitBricks() {
    Circle circle = ball.circle();
    Brick nearest = null;
    for (Brick brick : world.bricks) {
      if (yours.collides(circle, brick.rect())) { // Lesson 3
        nearest = nearest == null || distanceTo(brick) < distanceTo(nearest) ? brick : nearest;
      }
    }
    if (nearest != null) {
      if (nearest.steel() || nearest.strength > 1 || world.frame >= world.fireUntil) {
        bounce(leave(nearest.rect()));
      }
      rules.hit(nearest);
    }
  }

  private double distanceTo(Brick brick) {
    return Math.hypot(ball.x - brick.x, ball.y - brick.y);
  }

  private void hitBumpers() {
    for (Bumper bumper : world.bumpers) {
      Circle circle = bumper.circle(world.frame);
      if (yours.collides(ball.circle(), circle)) { // Lesson 1
        bounce(ball.from(circle.x(), circle.y()));
        if (world.frame - bumper.hitAt > 10) {
          rules.score(20, Flash.Kind.SPARKS, ball.x, ball.y, 0xFF6EC7);
        }
        bumper.hitAt = world.frame;
      }
    }
  }

  private void hitRails() {
    for (Rail rail : world.rails) {
      for (Circle post : rail.posts()) {
        if (yours.has(6) && yours.collides(ball.circle(), post)) { // Lesson 1
          bounce(ball.from(post.x(), post.y()));
          return;
        }
      }
      if (yours.collides(ball.circle(), rail.segment())) { // Lesson 6
        // An arrow at right angles to the rail, on the side where the ball was a frame ago.
        double acrossX = rail.y1() - rail.y2();
        double acrossY = rail.x2() - rail.x1();
        Vector2 was = ball.from(rail.x1() + ball.vx, rail.y1() + ball.vy);
        double side = Math.signum(was.x() * acrossX + was.y() * acrossY);
        bounce(new Vector2(side * acrossX, side * acrossY));
      }
    }
  }

  /** As in real games, a quick test of circles spares most of the slow tests of polygons. */
  private void hitSpinners() {
    for (Spinner spinner : world.spinners) {
      if (yours.collides(ball.circle(), spinner.sweep()) // Lesson 1
          && yours.collides(ball.octagon(), spinner.polygon(world.frame))) { // Lesson 8
        bounce(ball.from(spinner.x(), spinner.y()));
        world.spinners.remove(spinner);
        rules.shatter(spinner.x(), spinner.y(), spinner.colour());
        return;
      }
    }
  }

  /** Gets the ball out of a rectangle, and returns an arrow that points away from it. */
  private Vector2 leave(Rect rect) {
    if (yours.has(4)) {
      Vector2 push = yours.pushOut(ball.circle(), rect); // Lesson 4
      ball.x += push.x();
      ball.y += push.y();
      if (push.x() != 0 || push.y() != 0) {
        return push;
      }
    }
    // Crude: the ball stays sunk in, and we guess which side it came through.
    double across = (ball.x - rect.x()) / rect.width() - 0.5;
    double down = (ball.y - rect.y()) / rect.height() - 0.5;
    return Math.abs(across) > Math.abs(down) ? new Vector2(across, 0) : new Vector2(0, down);
  }

  private void bounce(Vector2 away) {
    if (away.x() == 0 && away.y() == 0) {
      return;
    }
    world.show(Flash.Kind.BOUNCE, ball.x, ball.y, Rules.WHITE, "");
    if (yours.has(5)) {
      Vector2 velocity = yours.bounce(ball.velocity(), away); // Lesson 5
      ball.vx = velocity.x();
      ball.vy = velocity.y();
    } else if (away.y() == 0) {
      ball.vx = Math.copySign(ball.vx, away.x());
    } else if (away.x() == 0) {
      ball.vy = Math.copySign(ball.vy, away.y());
    } else { // Crude: off anything round or slanted it goes straight out, however it came in.
      ball.send(Math.atan2(away.x(), -away.y()), ball.speed());
    }
  }
}

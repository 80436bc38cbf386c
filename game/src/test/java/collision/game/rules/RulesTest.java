package collision.game.rules;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import collision.game.world.Ball;
import collision.game.world.Brick;
import collision.game.world.Bumper;
import collision.game.world.Flash;
import collision.game.world.Input;
import collision.game.world.Peg;
import collision.game.world.Phase;
import collision.game.world.Pickup;
import collision.game.world.Rail;
import collision.game.world.Spinner;
import collision.shapes.Vector2;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What each lesson adds, and the turns that a game can take. */
class RulesTest {
  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5})
  void whenEveryAnswerSaysNoNothingTurnsTheBall(int level) {
    for (int seed = 0; seed < 20; seed++) {
      Table table = new Table(Table.ALL, level, seed);
      List.of(1, 2, 3, 6, 8).forEach(lesson -> table.methods.put(lesson, any -> false));
      table.methods.put(7, any -> Double.POSITIVE_INFINITY);
      table.world.paddleX = 100 + 35 * seed;
      table.press(Input.Key.SERVE);
      Ball ball = table.world.balls.get(0);
      double heading = ball.heading();
      for (int i = 0; i < 200 && table.world.phase == Phase.PLAYING; i++) {
        table.run(1);
      }
      assertThat(ball.heading()).isCloseTo(heading, within(1e-9));
      assertThat(table.world.score).isZero();
      assertThat(table.world.lives).as("an escape is free").isEqualTo(Rules.LIVES);
      assertThat(table.world.flashes)
          .extracting(Flash::words)
          .containsExactly("The ball went through a wall");
    }
  }

  @ParameterizedTest
  @CsvSource({"123, true", "23, false"})
  void lesson1MakesBumpersSolid(String lessons, boolean solid) {
    Table table = Table.bare(lessons);
    table.world.bumpers.add(new Bumper(500, 300));
    Ball ball = table.ball(505, 360, 0, -7);
    table.run(6);
    assertThat(ball.vy > 0).isEqualTo(solid);
  }

  @ParameterizedTest
  @CsvSource({"123, 1", "13, 0"})
  void lesson2CatchesPickups(String lessons, int gained) {
    Table table = Table.bare(lessons);
    table.ball(440, 500, 0, -7);
    table.world.pickups.add(new Pickup(Pickup.Kind.LIFE, 440, 600));
    table.run(20);
    assertThat(table.world.lives).isEqualTo(Rules.LIVES + gained);
  }

  @ParameterizedTest
  @CsvSource({"123, true", "12, false"})
  void lesson3MakesThePaddleSolid(String lessons, boolean solid) {
    Table table = Table.bare(lessons);
    Ball ball = table.ball(440, 610, 0, 7);
    table.run(4);
    assertThat(ball.vy < 0).isEqualTo(solid);
  }

  @ParameterizedTest
  @CsvSource({"1234, 10", "123, 4"})
  void lesson4StopsTheBallSinkingIn(String lessons, double y) {
    Table table = Table.bare(lessons);
    Ball ball = table.ball(440, 11, 0, -7);
    table.run(1);
    assertThat(ball.y).isCloseTo(y, within(1e-9));
    assertThat(ball.vy).isCloseTo(7, within(1e-9));
  }

  /** The ball rises at 5, and meets the corner along a 3, 4, 5 triangle. */
  @ParameterizedTest
  @CsvSource({"12345, 4.8, 1.4", "1234, 3, 4", "123, 0, 5"})
  void lesson5ComesOffACornerTruly(String lessons, double vx, double vy) {
    Table table = Table.bare(lessons);
    table.world.bricks.add(new Brick(372, 286, 0, Brick.STEEL));
    Ball ball = table.ball(403, 309, 0, -5);
    table.run(1);
    assertThat(ball.vx).isCloseTo(vx, within(1e-9));
    assertThat(ball.vy).isCloseTo(vy, within(1e-9));
  }

  @ParameterizedTest
  @CsvSource({"123456, 300, 7, 7", "123456, 400, -7, -7", "12345, 300, 7, 0"})
  void lesson6MakesRailsSolidFromEitherSide(String lessons, double y, double vy, double vx) {
    Table table = Table.bare(lessons);
    table.world.rails.add(new Rail(300, 250, 500, 450));
    Ball ball = table.ball(400, y, 0, vy);
    table.run(8);
    assertThat(ball.vx).isCloseTo(vx, within(0.1));
  }

  @ParameterizedTest
  @CsvSource({"1234567, 40, true", "123456, 40, false", "123456, 7, true"})
  void lesson7StopsAFastBallJumpingAPeg(String lessons, double speed, boolean hit) {
    Table table = Table.bare(lessons);
    table.world.pegs.add(new Peg(440, 400));
    Ball ball = table.ball(440, 420, 0, -speed);
    table.run(2);
    assertThat(ball.vy > 0).isEqualTo(hit);
    assertThat(table.world.pegs.isEmpty()).isEqualTo(hit);
  }

  @ParameterizedTest
  @CsvSource({"12345678, true", "1234567, false"})
  void lesson8BreaksTurningBricks(String lessons, boolean broken) {
    Table table = Table.bare(lessons);
    table.world.spinners.add(new Spinner(440, 300, 4, 0));
    table.ball(440, 360, 0, -7);
    table.run(10);
    assertThat(table.world.spinners.isEmpty()).isEqualTo(broken);
  }

  @Test
  void aBounceThatFlipsWhileLeavingSticksToABumper() {
    List<Integer> starts = IntStream.range(545, 555).boxed().toList();
    assertThat(starts).allMatch(x -> framesOnABumper(x, false) < 5);
    assertThat(starts).anyMatch(x -> framesOnABumper(x, true) > 10);
  }

  /** The bumper is swaying towards the ball, so it may still be there when the ball has turned. */
  private static int framesOnABumper(double x, boolean alwaysFlips) {
    Table table = Table.bare(Table.ALL);
    if (alwaysFlips) {
      table.methods.put(5, a -> new Vector2(-((Vector2) a[0]).x(), -((Vector2) a[0]).y()));
    }
    Bumper bumper = new Bumper(500, 300);
    table.world.bumpers.add(bumper);
    table.ball(x, 300, -6.5, 0);
    int frames = 0;
    for (int i = 0; i < 40; i++) {
      table.run(1);
      frames += bumper.hitAt == table.world.frame ? 1 : 0;
    }
    return frames;
  }

  @Test
  void aStrongBrickTakesTwoHitsEvenFromABallThatSinksIn() {
    Table table = Table.bare("123");
    Brick brick = new Brick(440, 300, 0, 2);
    table.world.bricks.add(brick);
    table.ball(440, 312, 0, -3);
    table.run(20);
    assertThat(brick.strength).isEqualTo(1);
  }

  @Test
  void theLastMissLosesAndServingTriesTheLevelAgain() {
    Table table = new Table(Table.ALL, 2, 0);
    for (int life = Rules.LIVES; life > 0; life--) {
      assertThat(table.world.lives).isEqualTo(life);
      table.press(Input.Key.SERVE);
      table.world.balls.get(0).y = 800;
      table.run(1);
    }
    assertThat(table.world.phase).isEqualTo(Phase.LOST);
    table.world.score = 500;
    table.press(Input.Key.SERVE);
    assertThat(table.world.lives).isEqualTo(Rules.LIVES);
    assertThat(table.world.score).isZero();
    assertThat(table.world.levelNumber).isEqualTo(2);
  }
}

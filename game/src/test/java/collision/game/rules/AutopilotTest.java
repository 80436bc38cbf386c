package collision.game.rules;

import static org.assertj.core.api.Assertions.assertThat;

import collision.game.world.Ball;
import collision.game.world.Brick;
import collision.game.world.Phase;
import collision.game.world.World;
import collision.shapes.Vector2;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whole games, seeded. */
class AutopilotTest {
  private static final int MINUTE = 60 * Rules.SECOND;

  @ParameterizedTest
  @ValueSource(strings = {"123", "1234", "12345", "123456", "1234567", "12345678", "123678"})
  void clearsEveryLevelWithinThreeMinutes(String lessons) {
    for (int level = 1; level <= Levels.ALL.size(); level++) {
      Table table = new Table(lessons, level, level);
      World world = table.world;
      while (world.frame < 3 * MINUTE
          && (world.phase == Phase.READY || world.phase == Phase.PLAYING)) {
        table.autopilot();
      }
      assertThat(world.phase)
          .as("level %s", level)
          .isEqualTo(level == Levels.ALL.size() ? Phase.WON : Phase.CLEARED);
      assertThat(world.bricks).allMatch(Brick::steel);
    }
  }

  @ParameterizedTest
  @CsvSource({"12345678, 0", "123, 42"})
  void noBallLeavesTheFieldOrSticksIn100000Frames(String lessons, double mostSunk) {
    Table table = new Table(lessons, 1, 7);
    World world = table.world;
    Map<Ball, Integer> lastLow = new IdentityHashMap<>();
    Map<Ball, Vector2> secondAgo = new IdentityHashMap<>();
    Set<Integer> levels = new HashSet<>();
    while (world.frame < 100_000) {
      List<Ball> before = List.copyOf(world.balls);
      table.autopilot();
      levels.add(world.levelNumber);
      if (world.phase != Phase.PLAYING) {
        lastLow.clear();
        secondAgo.clear();
      }
      for (Ball ball : before) {
        double sunk = ball.radius - Math.min(ball.y, Math.min(ball.x, World.WIDTH - ball.x));
        check(sunk <= mostSunk + 1e-9, "is in a wall", ball, world);
        if (ball.y > 560 || !lastLow.containsKey(ball)) {
          lastLow.put(ball, world.frame);
        }
        check(world.frame - lastLow.get(ball) < MINUTE / 2, "never comes down", ball, world);
        Vector2 anchor = secondAgo.get(ball);
        if (anchor != null && Math.hypot(ball.x - anchor.x(), ball.y - anchor.y()) > 40) {
          secondAgo.remove(ball);
        }
        if (world.frame % Rules.SECOND == 0) {
          check(secondAgo.put(ball, new Vector2(ball.x, ball.y)) == null, "is stuck", ball, world);
        }
      }
    }
    assertThat(levels).hasSameSizeAs(Levels.ALL);
  }

  /** Spares 100,000 descriptions that nobody would read. */
  private static void check(boolean holds, String otherwise, Ball ball, World world) {
    if (!holds) {
      throw new AssertionError(
          "In frame %s, on level %s, %s %s"
              .formatted(world.frame, world.levelNumber, ball.circle(), otherwise));
    }
  }
}

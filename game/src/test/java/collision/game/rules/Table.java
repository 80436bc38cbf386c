package collision.game.rules;

import collision.game.engine.Autopilot;
import collision.game.world.Ball;
import collision.game.world.Brick;
import collision.game.world.Input;
import collision.game.world.Phase;
import collision.game.world.World;
import collision.game.world.Yours;
import collision.shapes.Circle;
import collision.shapes.Polygon;
import collision.shapes.Rect;
import collision.shapes.Segment;
import collision.shapes.Vector2;
import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;

/** The rules on some of the reference answers, all in this JVM. */
final class Table {
  static final String ALL = "12345678";

  private static final Map<Integer, Function<Object[], Object>> REFERENCE =
      Map.of(
          1, a -> collision.lesson1.CircleCollision.collides((Circle) a[0], (Circle) a[1]),
          2, a -> collision.lesson2.RectCollision.collides((Rect) a[0], (Rect) a[1]),
          3, a -> collision.lesson3.CircleRectCollision.collides((Circle) a[0], (Rect) a[1]),
          4, a -> collision.lesson4.PushOut.pushOut((Circle) a[0], (Rect) a[1]),
          5, a -> collision.lesson5.Bounce.bounce((Vector2) a[0], (Vector2) a[1]),
          6, a -> collision.lesson6.CircleSegmentCollision.collides((Circle) a[0], (Segment) a[1]),
          7,
              a ->
                  collision.lesson7.TimeOfImpact.timeOfImpact(
                      (Circle) a[0], (Vector2) a[1], (Circle) a[2]),
          8, a -> collision.lesson8.PolygonCollision.collides((Polygon) a[0], (Polygon) a[1]));

  final World world;
  final Map<Integer, Function<Object[], Object>> methods = new HashMap<>(REFERENCE);

  /** The lessons are given as digits, such as "123". */
  Table(String lessons, int level, long seed) {
    methods.keySet().removeIf(lesson -> !lessons.contains(lesson.toString()));
    world = new World(seed);
    world.levelNumber = level;
    press(Input.Key.NONE);
  }

  /** A game in play with nothing on the field but one brick, far up in a corner. */
  static Table bare(String lessons) {
    Table table = new Table(lessons, 1, 0);
    table.world.clear();
    table.world.bricks.add(new Brick(48, 44, 0, 1));
    table.world.begin(Phase.PLAYING);
    return table;
  }

  /** Adds a ball that keeps its speed. */
  Ball ball(double x, double y, double vx, double vy) {
    Ball ball = new Ball(x, y, Rules.BALL_RADIUS);
    ball.vx = vx;
    ball.vy = vy;
    world.speed = ball.speed();
    world.balls.add(ball);
    return ball;
  }

  void press(Input.Key key) {
    Rules.step(world, new Input(world.paddleX, key), new Yours(methods));
  }

  void run(int frames) {
    for (int i = 0; i < frames; i++) {
      press(Input.Key.NONE);
    }
  }

  void autopilot() {
    Rules.step(world, Autopilot.play(world), new Yours(methods));
  }
}

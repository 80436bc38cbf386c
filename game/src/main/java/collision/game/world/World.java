package collision.game.world;

import collision.shapes.Rect;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/**
 * Everything that the game remembers from one frame to the next. Lengths are in pixels, with y
 * growing downwards, and times are in frames, of which there are 60 a second.
 */
@SuppressWarnings("serial") // It only travels between two JVMs that have the same classes.
public final class World implements Serializable {
  public static final double WIDTH = 880;
  public static final double HEIGHT = 700;
  public static final double PADDLE_TOP = 634;

  /** Left, right and top. They are thick, so that not even a fast ball can jump them. */
  public static final List<Rect> WALLS =
      List.of(
          new Rect(-400, -2000, 400, 4700),
          new Rect(WIDTH, -2000, 400, 4700),
          new Rect(-2000, -400, 4880, 400));

  public final List<Ball> balls = new ArrayList<>();
  public final List<Brick> bricks = new ArrayList<>();
  public final List<Bumper> bumpers = new ArrayList<>();
  public final List<Rail> rails = new ArrayList<>();
  public final List<Peg> pegs = new ArrayList<>();
  public final List<Spinner> spinners = new ArrayList<>();
  public final List<Pickup> pickups = new ArrayList<>();
  public final List<Shot> shots = new ArrayList<>();
  public final List<Flash> flashes = new ArrayList<>();
  public final Random random;

  public int frame;
  public Phase phase = Phase.READY;
  public int phaseBegan;

  /** Counting from 1. */
  public int levelNumber = 1;

  /** Null until the first frame. */
  public Level level;

  public int score;
  public int best;
  public int lives;

  /** Bricks broken since a ball last met the paddle. */
  public int combo;

  public int lastBreak;

  /** The speed that every ball settles to, in pixels a frame. */
  public double speed;

  public double paddleX = WIDTH / 2;
  public double paddleWidth = 120;

  // The frames at which the pick-ups wear off.
  public int wideUntil;
  public int fireUntil;
  public int laserUntil;

  /** The same seed and the same input give the same game. */
  public World(long seed) {
    random = new Random(seed);
  }

  public Rect paddle() {
    return new Rect(paddleX - paddleWidth / 2, PADDLE_TOP, paddleWidth, 20);
  }

  public void begin(Phase next) {
    phase = next;
    phaseBegan = frame;
  }

  /** Asks the window for an effect. It makes no difference to the game. */
  public void show(Flash.Kind kind, double x, double y, int colour, String words) {
    flashes.removeIf(flash -> frame - flash.frame() > Flash.FRAMES);
    if (flashes.size() == Flash.MOST) {
      flashes.remove(0);
    }
    flashes.add(new Flash(kind, x, y, colour, words, frame));
  }

  /** Takes everything off the field. */
  public void clear() {
    List.of(balls, bricks, bumpers, rails, pegs, spinners, pickups, shots).forEach(List::clear);
  }
}

package collision.game.world;

import collision.shapes.Rect;
import java.io.Serializable;

/** A brick with its centre at x, y. */
@SuppressWarnings("serial")
public final class Brick implements Serializable {
  public static final double WIDTH = 56;
  public static final double HEIGHT = 28;

  /** The strength of a brick that never breaks. */
  public static final int STEEL = Integer.MAX_VALUE;

  public final double x;
  public final double y;
  public final int colour;

  /** How many more hits it takes. */
  public int strength;

  /** The frame of the last hit. */
  public int hitAt = -100;

  public Brick(double x, double y, int colour, int strength) {
    this.x = x;
    this.y = y;
    this.colour = colour;
    this.strength = strength;
  }

  public boolean steel() {
    return strength == STEEL;
  }

  public Rect rect() {
    return new Rect(x - WIDTH / 2, y - HEIGHT / 2, WIDTH, HEIGHT);
  }
}

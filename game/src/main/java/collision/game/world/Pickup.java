package collision.game.world;

import collision.shapes.Rect;
import java.io.Serializable;

/** A present that falls towards the paddle, with its centre at x, y. */
public record Pickup(Kind kind, double x, double y) implements Serializable {
  /** What it gives. The name is written on it. */
  public enum Kind {
    WIDE(0x22D3EE),
    MULTI(0xC9A2FF),
    LASER(0xFF8098),
    FIRE(0xFFA94D),
    LIFE(0x4ADE80);

    public final int colour;

    Kind(int colour) {
      this.colour = colour;
    }
  }

  public Rect rect() {
    return new Rect(x - 36, y - 14, 72, 28);
  }

  public Pickup fallen(double distance) {
    return new Pickup(kind, x, y + distance);
  }
}

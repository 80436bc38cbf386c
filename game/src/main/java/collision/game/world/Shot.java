package collision.game.world;

import collision.shapes.Rect;
import java.io.Serializable;

/** A bolt from the paddle's laser, with its tip at x, y. */
public record Shot(double x, double y) implements Serializable {
  public Rect rect() {
    return new Rect(x - 2, y, 4, 22);
  }

  public Shot risen(double distance) {
    return new Shot(x, y - distance);
  }
}

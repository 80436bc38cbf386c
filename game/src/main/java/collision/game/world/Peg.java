package collision.game.world;

import collision.shapes.Circle;
import java.io.Serializable;

/** A peg, small enough for a fast ball to jump between one frame and the next. */
public record Peg(double x, double y) implements Serializable {
  public Circle circle() {
    return new Circle(x, y, 5);
  }
}

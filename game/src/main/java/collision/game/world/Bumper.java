package collision.game.world;

import collision.shapes.Circle;
import java.io.Serializable;

/** A round bumper that sways from side to side about x, y. */
@SuppressWarnings("serial")
public final class Bumper implements Serializable {
  public final double x;
  public final double y;

  /** The frame of the last hit. */
  public int hitAt = -100;

  public Bumper(double x, double y) {
    this.x = x;
    this.y = y;
  }

  /** Bumpers on the left mirror those on the right. */
  public Circle circle(int frame) {
    double sway = x < World.WIDTH / 2 ? -40 : 40;
    return new Circle(x + sway * Math.sin(frame / 45.0), y, 30);
  }
}

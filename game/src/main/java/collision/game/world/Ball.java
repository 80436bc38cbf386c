package collision.game.world;

import collision.shapes.Circle;
import collision.shapes.Polygon;
import collision.shapes.Vector2;
import java.io.Serializable;

/** A ball, with its velocity in pixels a frame. */
@SuppressWarnings("serial")
public final class Ball implements Serializable {
  public double x;
  public double y;
  public double vx;
  public double vy;
  public double radius;

  /** Where it has just been, newest first: x, y, x, y and so on. */
  public final float[] trail = new float[20];

  public Ball(double x, double y, double radius) {
    this.x = x;
    this.y = y;
    this.radius = radius;
    for (int i = 0; i < trail.length; i += 2) {
      leaveTrail();
    }
  }

  public Circle circle() {
    return new Circle(x, y, radius);
  }

  /** Eight corners, which is round enough for a method that only takes polygons. */
  public Polygon octagon() {
    return Spinner.evenPolygon(x, y, radius, 8, 0);
  }

  public Vector2 velocity() {
    return new Vector2(vx, vy);
  }

  public double speed() {
    return Math.hypot(vx, vy);
  }

  /** The direction of travel in radians: 0 is straight up, and more is further clockwise. */
  public double heading() {
    return Math.atan2(vx, -vy);
  }

  public void send(double heading, double speed) {
    vx = speed * Math.sin(heading);
    vy = -speed * Math.cos(heading);
  }

  /** The arrow from a point to the ball's centre. */
  public Vector2 from(double pointX, double pointY) {
    return new Vector2(x - pointX, y - pointY);
  }

  public void leaveTrail() {
    System.arraycopy(trail, 0, trail, 2, trail.length - 2);
    trail[0] = (float) x;
    trail[1] = (float) y;
  }
}

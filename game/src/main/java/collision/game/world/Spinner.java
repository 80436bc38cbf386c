package collision.game.world;

import collision.shapes.Circle;
import collision.shapes.Polygon;
import collision.shapes.Vector2;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;

/** A brick that turns about its centre. */
public record Spinner(double x, double y, int corners, int colour) implements Serializable {
  private static final double RADIUS = 34;

  public Polygon polygon(int frame) {
    double turn = x < World.WIDTH / 2 ? -0.025 : 0.025;
    return evenPolygon(x, y, RADIUS, corners, turn * frame);
  }

  /** The circle that its corners sweep out. */
  public Circle sweep() {
    return new Circle(x, y, RADIUS);
  }

  static Polygon evenPolygon(double x, double y, double radius, int count, double turned) {
    List<Vector2> corners = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      double angle = turned + 2 * Math.PI * i / count;
      corners.add(new Vector2(x + radius * Math.cos(angle), y + radius * Math.sin(angle)));
    }
    return new Polygon(corners);
  }
}

package collision.game.world;

import collision.shapes.Circle;
import collision.shapes.Segment;
import java.io.Serializable;
import java.util.List;

/** A slanted rail with a round post at each end. */
public record Rail(double x1, double y1, double x2, double y2) implements Serializable {
  public Segment segment() {
    return new Segment(x1, y1, x2, y2);
  }

  public List<Circle> posts() {
    return List.of(new Circle(x1, y1, 8), new Circle(x2, y2, 8));
  }
}

package collision.lesson8;

import collision.kit.sketch.LessonSketch;
import collision.shapes.Polygon;
import collision.shapes.Vector2;

/** Two polygons to drag around, coloured by your PolygonCollision, and their shadows on an axis. */
public final class PolygonSketch extends LessonSketch {
  private int degrees = 0;

  public static void main(String[] args) {
    new PolygonSketch().open();
  }

  /** Processing calls this 60 times a second. Change it and save, and the window follows. */
  @Override
  public void draw() {
    Polygon a = named("a", Polygon.class);
    Polygon b = named("b", Polygon.class);

    Vector2 axis = new Vector2(cos(radians(degrees)), sin(radians(degrees)));
    Vector2 start = guides().axis(axis, "A and Z turn the axis");

    stroke(29, 78, 216);
    fill(29, 78, 216, 84);
    drawPolygon(b);
    drawShadow(b, start, axis, 22);

    if (collides(a, b)) { // Your PolygonCollision.collides, as last saved.
      stroke(220, 38, 38);
      fill(220, 38, 38, 84);
    } else if (answered()) {
      stroke(21, 128, 61);
      fill(21, 128, 61, 84);
    } else {
      stroke(100, 116, 139);
      fill(100, 116, 139, 84);
    }
    drawPolygon(a);
    drawShadow(a, start, axis, 10);

    if (guidesOn()) {
      guides().box(a);
      guides().box(b);
    }
  }

  @Override
  public void keyPressed() {
    if (key == 'a' || key == 'A') {
      degrees -= 3;
    } else if (key == 'z' || key == 'Z') {
      degrees += 3;
    }
  }

  private void drawPolygon(Polygon polygon) {
    strokeWeight(3);
    beginShape();
    for (Vector2 corner : polygon.corners()) {
      vertex(corner.x(), corner.y());
    }
    endShape(CLOSE);
  }

  /** Drops each corner on to the axis, and joins the places where they land. */
  private void drawShadow(Polygon polygon, Vector2 start, Vector2 axis, float thickness) {
    strokeCap(SQUARE);
    Vector2 first = dropped(polygon.corners().get(0), start, axis);
    for (Vector2 corner : polygon.corners()) {
      Vector2 foot = dropped(corner, start, axis);
      strokeWeight(0.5f);
      line(corner.x(), corner.y(), foot.x(), foot.y());
      strokeWeight(thickness);
      line(first.x(), first.y(), foot.x(), foot.y());
    }
  }

  private Vector2 dropped(Vector2 corner, Vector2 start, Vector2 axis) {
    double along = (corner.x() - start.x()) * axis.x() + (corner.y() - start.y()) * axis.y();
    return new Vector2(start.x() + along * axis.x(), start.y() + along * axis.y());
  }
}

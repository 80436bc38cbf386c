package collision.kit.forms;

import collision.shapes.Rect;
import collision.shapes.Vector2;
import java.awt.geom.Line2D;
import java.util.List;

/** A vector, drawn from a tail that is no part of its value. Dragging it moves its tip. */
record ArrowForm(Vector2 value, Spot tail) implements Form {
  @Override
  public double[] numbers() {
    return new double[] {value.x(), value.y()};
  }

  @Override
  public List<String> names() {
    return List.of("x", "y");
  }

  @Override
  public Form under(Transform transform) {
    return new ArrowForm(transform.of(value), transform.of(tail));
  }

  /** It has no place to be fitted to. */
  @Override
  public Form fittedTo(Rect box) {
    return this;
  }

  @Override
  public boolean hasSizeZero() {
    return value.x() == 0 && value.y() == 0;
  }

  @Override
  public boolean located() {
    return false;
  }

  @Override
  public Form drawnFrom(Spot place) {
    return new ArrowForm(value, place);
  }

  @Override
  public Rect bounds() {
    return Spot.boxAround(List.of(tail, origin()));
  }

  @Override
  public java.awt.Shape outline() {
    return new Line2D.Double(tail.x(), tail.y(), origin().x(), origin().y());
  }

  @Override
  public Spot origin() {
    return tail.plus(value.x(), value.y());
  }

  @Override
  public Form moved(double dx, double dy) {
    return new ArrowForm(new Vector2(value.x() + dx, value.y() + dy), tail);
  }

  @Override
  public List<Spot> handles() {
    return List.of(origin());
  }

  @Override
  public Form pulled(int handle, double dx, double dy) {
    return moved(dx, dy);
  }
}

package collision.game.world;

import collision.shapes.Circle;
import collision.shapes.Polygon;
import collision.shapes.Rect;
import collision.shapes.Segment;
import collision.shapes.Vector2;
import java.util.Map;
import java.util.function.Function;

/**
 * Your eight methods, as last saved. Until you have started a lesson, its {@code collides} says
 * false, and that is all that makes a ghost a ghost.
 */
public final class Yours {
  private final Map<Integer, Function<Object[], Object>> methods;

  /** Takes the methods that have been started, by the number of their lesson. */
  public Yours(Map<Integer, Function<Object[], Object>> methods) {
    this.methods = methods;
  }

  /** Whether you have started a lesson. Ask before using lesson 4, 5 or 7. */
  public boolean has(int lesson) {
    return methods.containsKey(lesson);
  }

  public boolean collides(Circle a, Circle b) {
    return has(1) && (Boolean) call(1, a, b);
  }

  public boolean collides(Rect a, Rect b) {
    return has(2) && (Boolean) call(2, a, b);
  }

  public boolean collides(Circle circle, Rect rect) {
    return has(3) && (Boolean) call(3, circle, rect);
  }

  public boolean collides(Circle circle, Segment segment) {
    return has(6) && (Boolean) call(6, circle, segment);
  }

  public boolean collides(Polygon a, Polygon b) {
    return has(8) && (Boolean) call(8, a, b);
  }

  public Vector2 pushOut(Circle circle, Rect rect) {
    return (Vector2) call(4, circle, rect);
  }

  public Vector2 bounce(Vector2 velocity, Vector2 away) {
    return (Vector2) call(5, velocity, away);
  }

  public double timeOfImpact(Circle moving, Vector2 move, Circle still) {
    return (Double) call(7, moving, move, still);
  }

  private Object call(int lesson, Object... arguments) {
    if (!has(lesson)) {
      throw new IllegalStateException(
          "lesson " + lesson + " is not started, so ask yours.has(" + lesson + ") first");
    }
    return methods.get(lesson).apply(arguments);
  }
}

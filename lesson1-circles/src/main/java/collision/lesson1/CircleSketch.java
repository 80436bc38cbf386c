package collision.lesson1;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;
import collision.shapes.Circle;

/** Two circles to drag around, coloured by your CircleCollision. */
public final class CircleSketch extends LessonSketch {
  public static void main(String[] args) {
    new CircleSketch().open();
  }

  /** Processing calls this 60 times a second. */
  @Override
  public void draw() {
    beginFrame();
    Circle a = (Circle) firstShape();
    Circle b = (Circle) secondShape();

    Look look = Look.GREY;
    if (colliding()) {
      look = Look.RED;
    } else if (answered()) {
      look = Look.GREEN;
    }
    drawShape(b, Look.BLUE);
    drawShape(a, look);

    if (guidesOn()) {
      guides().triangle(a, b);
      guides().radius(a, look);
      guides().radius(b, Look.BLUE);
    }
    endFrame();
  }
}

package collision.lesson9;

import collision.kit.drawing.Look;
import collision.kit.sketch.LessonSketch;

/** A point and a circle to drag around. */
public final class PointSketch extends LessonSketch {
  public static void main(String[] args) {
    new PointSketch().open();
  }

  @Override
  public void draw() {
    beginFrame();
    drawShape(secondShape(), Look.BLUE);
    drawShape(firstShape(), answered() ? Look.of(colliding()) : Look.GREY);
    if (guidesOn()) {
      guides().triangle(firstShape(), secondShape());
    }
    endFrame();
  }
}

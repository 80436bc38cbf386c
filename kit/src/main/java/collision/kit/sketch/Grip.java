package collision.kit.sketch;

import collision.kit.course.Numbers;
import collision.kit.course.Spot;
import collision.kit.drawing.View;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RectangularShape;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The mouse's hold on a shape, from press to release. */
record Grip(Body body, Shape original, Spot pressed, boolean resizing, View view) {
  private static final int HANDLE = 14;

  /** Takes hold of the handle or shape at a pixel. Where shapes overlap, the smaller is taken. */
  static Optional<Grip> at(Scene scene, Spot pixel) {
    View view = scene.view();
    Spot pressed = view.place(pixel.x(), pixel.y());
    List<Body> smallestFirst =
        scene.bodies().stream()
            .sorted(
                Comparator.comparingDouble(
                    body -> body.shape.bounds().width() * body.shape.bounds().height()))
            .toList();
    return Stream.concat(
            smallestFirst.stream()
                .filter(
                    body ->
                        handle(body.shape, view)
                            .filter(box -> covers(box, true, pixel))
                            .isPresent())
                .map(body -> new Grip(body, body.shape, pressed, true, view)),
            smallestFirst.stream()
                .filter(
                    body ->
                        covers(view.pixels(body.shape.bounds()), body.shape instanceof Rect, pixel))
                .map(body -> new Grip(body, body.shape, pressed, false, view)))
        .findFirst();
  }

  /** The pixels of the resize handle: a rectangle's far corner, or the right of a round shape. */
  static Optional<Rect> handle(Shape shape, View view) {
    if (Numbers.sizes(shape).findAny().isEmpty()) {
      return Optional.empty();
    }
    Rect box = view.pixels(shape.bounds());
    double x = box.x() + box.width();
    double y = box.y() + (shape instanceof Rect ? box.height() : box.height() / 2);
    // On a tiny shape the handle stands clear, so that the shape itself can still be grabbed.
    double clear = Math.max(0, HANDLE - box.width() / 2);
    return Optional.of(new Rect(x + clear - HANDLE / 2.0, y - HANDLE / 2.0, HANDLE, HANDLE));
  }

  /** Anything thinner than a handle counts as that thick. */
  private static boolean covers(Rect box, boolean square, Spot pixel) {
    Spot centre = Spot.centreOf(box);
    double width = Math.max(HANDLE, box.width());
    double height = Math.max(HANDLE, box.height());
    RectangularShape outline = square ? new Rectangle2D.Double() : new Ellipse2D.Double();
    outline.setFrame(centre.x() - width / 2, centre.y() - height / 2, width, height);
    return outline.contains(pixel.x(), pixel.y());
  }

  /** Follows the mouse in whole units, so that the arrow keys can still reach an exact touch. */
  void dragTo(Spot pixel) {
    Spot now = view.place(pixel.x(), pixel.y());
    double unit = view.scale() > 16 ? 1.0 / 64 : 1;
    double dx = Math.rint((now.x() - pressed.x()) / unit) * unit;
    double dy = Math.rint((now.y() - pressed.y()) / unit) * unit;
    if (!resizing) {
      body.shape = Numbers.movedTo(original, original.x() + dx, original.y() + dy);
      return;
    }
    double[] numbers = Numbers.of(original);
    for (int size = 2; size < numbers.length; size++) {
      numbers[size] = Math.max(0, numbers[size] + (size == 2 ? dx : dy));
    }
    body.shape = Numbers.toShape(original.getClass(), numbers);
  }
}

package collision.shapes;

/**
 * A solid shape on the screen, where x grows to the right and y grows downwards.
 *
 * <p>A shape is a record of doubles that starts with x and y. Any numbers after those are sizes.
 */
public interface Shape {
  double x();

  double y();

  /** The smallest rectangle that holds this shape. */
  Rect bounds();

  /** A shape of this kind whose bounds are the given box. */
  Shape fittedTo(Rect box);
}

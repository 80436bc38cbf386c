package collision.shapes;

/**
 * An arrow: a move, a velocity or a direction. A polygon's corners are arrows from 0, 0.
 *
 * <p>It takes any numbers, NaN too, so that feedback can show what an answer really returned.
 *
 * @param x how far right it goes
 * @param y how far down it goes
 */
public record Vector2(double x, double y) {}

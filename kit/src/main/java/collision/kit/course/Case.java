package collision.kit.course;

import collision.shapes.Rect;
import collision.shapes.Shape;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Two shapes, how they meet, and a sentence that describes them.
 *
 * @param closeUp where a picture should zoom in, if a gap or a touch is too small to see
 */
public record Case(String sentence, Pair shapes, Contact contact, Optional<Spot> closeUp) {
  public static Case of(Contact contact, String sentence, Shape a, Shape b) {
    return new Case(sentence, new Pair(a, b), contact, Optional.empty());
  }

  public static Case apart(String sentence, Shape a, Shape b) {
    return of(Contact.APART, sentence, a, b);
  }

  public static Case touching(String sentence, Shape a, Shape b) {
    return of(Contact.TOUCHING, sentence, a, b);
  }

  public static Case overlapping(String sentence, Shape a, Shape b) {
    return of(Contact.OVERLAPPING, sentence, a, b);
  }

  /** The right answer. */
  public boolean collides() {
    return contact != Contact.APART;
  }

  /** This case, with the place where the shapes meet or nearly meet. */
  public Case at(double x, double y) {
    return new Case(sentence, shapes, contact, Optional.of(new Spot(x, y)));
  }

  public Case swapped() {
    return new Case(sentence, shapes.swapped(), contact, closeUp);
  }

  /** This case moved, mirrored or scaled as a whole, which leaves the right answer as it was. */
  public Case changed(UnaryOperator<Rect> change) {
    return new Case(sentence, shapes.changed(change), contact, closeUp.map(s -> s.changed(change)));
  }
}

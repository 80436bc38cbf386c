package collision.kit.course;

import collision.kit.forms.Spot;
import collision.kit.forms.Transform;
import collision.shapes.Rect;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * A call, its right answer, and a sentence that describes them.
 *
 * @param closeUp where a picture should zoom in, if a gap or a touch is too small to see
 */
public record Case(String sentence, Call call, Expected expected, Optional<Spot> closeUp) {
  public static Case of(Expected expected, String sentence, Object... arguments) {
    return new Case(sentence, Call.of(arguments), expected, Optional.empty());
  }

  public static Case apart(String sentence, Object a, Object b) {
    return of(Contact.APART, sentence, a, b);
  }

  public static Case touching(String sentence, Object a, Object b) {
    return of(Contact.TOUCHING, sentence, a, b);
  }

  public static Case overlapping(String sentence, Object a, Object b) {
    return of(Contact.OVERLAPPING, sentence, a, b);
  }

  /** Whether an exact touch decides this case. */
  public boolean touches() {
    return expected.restsOnATouch();
  }

  /** This case, with the place where the shapes meet or nearly meet. */
  public Case at(double x, double y) {
    return new Case(sentence, call, expected, Optional.of(new Spot(x, y)));
  }

  /** Whether {@link #swapped} has the same right answer. */
  public boolean swappable() {
    return expected instanceof Contact && call.swappable();
  }

  public Case swapped() {
    return new Case(sentence, call.swapped(), expected, closeUp);
  }

  /** This case moved, mirrored, turned or zoomed as a whole, its right answer included. */
  public Case under(Transform transform) {
    return new Case(
        sentence, call.under(transform), expected.under(transform), closeUp.map(transform::of));
  }

  /**
   * This case with each shape stretched to new bounds, and the same right answer. To mirror a case
   * use {@link #under}: stretching cannot turn a segment or an arrow round.
   */
  public Case changed(UnaryOperator<Rect> change) {
    return new Case(
        sentence,
        new Call(
            call.forms().stream().map(form -> form.fittedTo(change.apply(form.bounds()))).toList()),
        expected,
        closeUp.map(spot -> Spot.centreOf(change.apply(new Rect(spot.x(), spot.y(), 0, 0)))));
  }
}

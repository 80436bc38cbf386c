package collision.lesson7;

import static collision.lesson7.TimeOfImpact.NEVER;
import static collision.lesson7.TimeOfImpact.dot;
import static collision.lesson7.TimeOfImpact.timeOfImpact;

import collision.authoring.FormOf;
import collision.authoring.Mistake;
import collision.shapes.Circle;
import collision.shapes.Vector2;

/**
 * Ways that lesson 7 goes wrong, for a moving circle m, its move v and a still circle s. Students
 * receive only their patterns of answers. A form called "early" lacks the checks of steps 3 and 4.
 */
final class Mistakes {
  private record Valley(double a, double b, double c) {
    static Valley of(Circle m, Vector2 v, Circle s) {
      Vector2 apart = new Vector2(m.x() - s.x(), m.y() - s.y());
      double reach = m.radius() + s.radius();
      return new Valley(dot(v, v), 2 * dot(apart, v), dot(apart, apart) - reach * reach);
    }

    double discriminant() {
      return b * b - 4 * a * c;
    }

    /** The way in for a sign of -1, the bottom for 0, and the way out for 1. */
    double root(int sign) {
      return discriminant() < 0 ? NEVER : (-b + sign * Math.sqrt(discriminant())) / (2 * a);
    }

    /** The time, unless one of the checks of steps 3 and 4 decides first. */
    double checked(double time) {
      return c <= 0 ? 0 : b >= 0 ? NEVER : time;
    }
  }

  private Mistakes() {}

  @Mistake(
      name = "looking only at where the move ends",
      question = "A fast ball is clear of the peg before and after. Where was it in between?")
  static double onlyTheEnd(Circle m, Vector2 v, Circle s) {
    return collidesAt(1, m, v, s) ? 1 : NEVER;
  }

  @FormOf("onlyTheEnd")
  static double onlyBothEnds(Circle m, Vector2 v, Circle s) {
    return collidesAt(0, m, v, s) ? 0 : onlyTheEnd(m, v, s);
  }

  @FormOf("onlyTheEnd")
  static double onlyIfItEndsInside(Circle m, Vector2 v, Circle s) {
    return onlyBothEnds(m, v, s) <= 1 ? timeOfImpact(m, v, s) : NEVER;
  }

  @Mistake(
      name = "aiming every move straight at the peg",
      question = "A ball passes to one side. Does the gap shrink by as much as the ball moves?")
  static double alwaysHeadOn(Circle m, Vector2 v, Circle s) {
    return inMove((distance(m, s) - m.radius() - s.radius()) / Math.hypot(v.x(), v.y()));
  }

  @FormOf("alwaysHeadOn")
  static double headOnUnlessColliding(Circle m, Vector2 v, Circle s) {
    return Math.max(0, alwaysHeadOn(m, v, s));
  }

  @Mistake(
      name = "answering with a later moment than the first touch",
      question = "The ball goes in, is deepest, and comes out. Which of those did you work out?")
  static double wayOut(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).checked(wayOutEarly(m, v, s));
  }

  @FormOf("wayOut")
  static double wayOutEarly(Circle m, Vector2 v, Circle s) {
    return inMove(Valley.of(m, v, s).root(1));
  }

  @FormOf("wayOut")
  static double deepest(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).checked(inMove(Valley.of(m, v, s).root(0)));
  }

  @Mistake(
      name = "counting a meeting that lies in the past",
      question = "Run a departing ball's path backwards and it meets the peg. At what time?")
  static double acceptsThePast(Circle m, Vector2 v, Circle s) {
    return collidesAt(0, m, v, s) ? 0 : early(m, v, s);
  }

  @FormOf("acceptsThePast")
  static double early(Circle m, Vector2 v, Circle s) {
    return inMove(Valley.of(m, v, s).root(-1));
  }

  @FormOf("acceptsThePast")
  static double pastBecomesNow(Circle m, Vector2 v, Circle s) {
    return Math.max(0, early(m, v, s));
  }

  @Mistake(
      name = "overlooking circles that collide before the move begins",
      question = "What is the first moment of contact then? Do you ask that before anything else?")
  static double neverIfColliding(Circle m, Vector2 v, Circle s) {
    return early(m, v, s) >= 0 ? early(m, v, s) : NEVER;
  }

  @FormOf("neverIfColliding")
  static double negativeIfColliding(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).b >= 0 ? NEVER : early(m, v, s);
  }

  @FormOf("neverIfColliding")
  static double wayOutIfColliding(Circle m, Vector2 v, Circle s) {
    return collidesAt(0, m, v, s) ? wayOutEarly(m, v, s) : timeOfImpact(m, v, s);
  }

  @FormOf("neverIfColliding")
  static double leavingAskedFirst(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).b >= 0 ? NEVER : timeOfImpact(m, v, s);
  }

  @Mistake(
      name = "counting a meeting that comes after the move has ended",
      question = "What does a time of 1.5 say about where the ball is when this move ends?")
  static double beyondTheMove(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).checked(beyondTheMoveEarly(m, v, s));
  }

  @FormOf("beyondTheMove")
  static double beyondTheMoveEarly(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).root(-1);
  }

  @Mistake(
      name = "forgetting that a move can be (0, 0)",
      question = "What do you divide by then? Can a resting ball be clear, and can it collide?")
  static double dividesByZero(Circle m, Vector2 v, Circle s) {
    return collidesAt(0, m, v, s) ? 0 : early(m, v, s) < 0 ? NEVER : early(m, v, s);
  }

  @FormOf("dividesByZero")
  static double restingNeverCollides(Circle m, Vector2 v, Circle s) {
    return dot(v, v) == 0 ? NEVER : timeOfImpact(m, v, s);
  }

  @Mistake(
      name = "giving up when the centres are further apart than the move",
      question = "Must the ball's centre get all the way to the peg's centre for them to touch?")
  static double skipsFarCentres(Circle m, Vector2 v, Circle s) {
    boolean far = distance(m, s) > Math.hypot(v.x(), v.y());
    return far && !collidesAt(0, m, v, s) ? NEVER : timeOfImpact(m, v, s);
  }

  @Mistake(
      name = "taking the root of a negative number when the ball passes by",
      question = "If the valley never gets down to 0, what is under your square root?")
  static double noRoot(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).checked(noRootEarly(m, v, s));
  }

  @FormOf("noRoot")
  static double noRootEarly(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).discriminant() < 0 ? Double.NaN : early(m, v, s);
  }

  @Mistake(
      name = "using an ordinary number to mean never",
      question = "The game picks the smallest time. Which value can no real time lose to?")
  static double minusOneForNever(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(m, v, s) == NEVER ? -1 : timeOfImpact(m, v, s);
  }

  @FormOf("minusOneForNever")
  static double oneForNever(Circle m, Vector2 v, Circle s) {
    return Math.min(1, timeOfImpact(m, v, s));
  }

  @Mistake(
      name = "returning something larger than the fraction, such as a distance",
      question = "The ball touches after 80 of its 320 pixels. What share of the move is that?")
  static double distanceForTime(Circle m, Vector2 v, Circle s) {
    double time = timeOfImpact(m, v, s);
    return time == NEVER ? NEVER : time * Math.hypot(v.x(), v.y());
  }

  @Mistake(
      name = "too short a reach",
      question = "Radii of 2 and 3 touch at what distance? What is that distance squared?")
  static double squaresEachRadius(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(sized(m, 0), v, sized(s, Math.hypot(m.radius(), s.radius())));
  }

  @FormOf("squaresEachRadius")
  static double squaresEachRadiusEarly(Circle m, Vector2 v, Circle s) {
    return early(sized(m, 0), v, sized(s, Math.hypot(m.radius(), s.radius())));
  }

  @FormOf("squaresEachRadius")
  static double ballIsAPoint(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(sized(m, 0), v, s);
  }

  @Mistake(
      name = "running the move backwards",
      question = "Does apart go from the peg to the ball? Is b below 0 as the ball closes in?")
  static double backwards(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(m, new Vector2(-v.x(), -v.y()), s);
  }

  @FormOf("backwards")
  static double backwardsEarly(Circle m, Vector2 v, Circle s) {
    return early(m, new Vector2(-v.x(), -v.y()), s);
  }

  @Mistake(
      name = "taking the move for the place where the ball ends",
      question = "A ball at 100, 50 makes the move (10, 0). Where does it end?")
  static double placeForMove(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(m, new Vector2(v.x() - m.x(), v.y() - m.y()), s);
  }

  @Mistake(
      name = "a slip in the quadratic formula",
      question = "Try the README's example. Which of your numbers is the first to differ from it?")
  static double halfOfB(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).checked(halfOfBEarly(m, v, s));
  }

  @FormOf("halfOfB")
  static double halfOfBEarly(Circle m, Vector2 v, Circle s) {
    Valley valley = Valley.of(m, v, s);
    return inMove(new Valley(valley.a, valley.b / 2, valley.c).root(-1));
  }

  @FormOf("halfOfB")
  static double noBracketsEarly(Circle m, Vector2 v, Circle s) {
    return inMove(Valley.of(m, v, s).root(-1) * dot(v, v) * dot(v, v));
  }

  @Mistake(
      name = "not counting an exact touch",
      question = "Touching counts. What does each comparison do when its two sides are equal?")
  static double noGraze(Circle m, Vector2 v, Circle s) {
    Valley valley = Valley.of(m, v, s);
    return valley.c > 0 && valley.discriminant() == 0 ? NEVER : timeOfImpact(m, v, s);
  }

  @FormOf("noGraze")
  static double noTouchAtTheEnd(Circle m, Vector2 v, Circle s) {
    return timeOfImpact(m, v, s) < 1 ? timeOfImpact(m, v, s) : NEVER;
  }

  @FormOf("noGraze")
  static double noTouchAtTheStart(Circle m, Vector2 v, Circle s) {
    return Valley.of(m, v, s).c == 0 ? leavingAskedFirst(m, v, s) : timeOfImpact(m, v, s);
  }

  @FormOf("noGraze")
  static double noTouchAtAll(Circle m, Vector2 v, Circle s) {
    double earlier = Math.max(noGraze(m, v, s), noTouchAtTheStart(m, v, s));
    return Math.max(earlier, noTouchAtTheEnd(m, v, s));
  }

  private static double inMove(double time) {
    return time > 1 ? NEVER : time;
  }

  private static boolean collidesAt(double time, Circle m, Vector2 v, Circle s) {
    Circle then = new Circle(m.x() + time * v.x(), m.y() + time * v.y(), m.radius());
    return Valley.of(then, v, s).c <= 0;
  }

  private static double distance(Circle m, Circle s) {
    return Math.hypot(m.x() - s.x(), m.y() - s.y());
  }

  private static Circle sized(Circle circle, double radius) {
    return new Circle(circle.x(), circle.y(), radius);
  }
}

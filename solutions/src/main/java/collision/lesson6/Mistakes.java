package collision.lesson6;

import collision.authoring.FormOf;
import collision.authoring.Mistake;
import collision.shapes.Circle;
import collision.shapes.Segment;

/** Ways that lesson 6 goes wrong. Students receive only their patterns of answers. */
final class Mistakes {
  private Mistakes() {}

  @Mistake(
      name = "testing the box around the rail",
      question =
          "A slanted rail leaves two corners of its box empty. Is your nearest point on the rail?")
  static boolean boxAround(Circle c, Segment s) {
    return reaches(c, between(c.x(), s.x1(), s.x2()), between(c.y(), s.y1(), s.y2()));
  }

  @FormOf("boxAround")
  static boolean twoBoxes(Circle c, Segment s) {
    return Math.abs(c.x() - between(c.x(), s.x1(), s.x2())) <= c.radius()
        && Math.abs(c.y() - between(c.y(), s.y1(), s.y2())) <= c.radius();
  }

  @Mistake(
      name = "taking the first end to be the left or the top one",
      question = "A rail can run either way. What does your clamp do when x1 is larger than x2?")
  static boolean endsInOrder(Circle c, Segment s) {
    return reaches(c, clamp(c.x(), s.x1(), s.x2()), clamp(c.y(), s.y1(), s.y2()));
  }

  @FormOf("endsInOrder")
  static boolean endsInOrderWithIfs(Circle c, Segment s) {
    double x = c.x() < s.x1() ? s.x1() : Math.min(c.x(), s.x2());
    double y = c.y() < s.y1() ? s.y1() : Math.min(c.y(), s.y2());
    return reaches(c, x, y);
  }

  @Mistake(
      name = "treating the rail as an endless line",
      question =
          "Which fractions stand for points that are really on the rail? What is yours here?")
  static boolean endlessLine(Circle c, Segment s) {
    return reachesAt(c, s, fraction(c, s));
  }

  @Mistake(
      name = "stopping the rail at only one of its ends",
      question = "The fraction can be too small, and it can be too large. Do you deal with both?")
  static boolean oneEndOnly(Circle c, Segment s) {
    return reachesAt(c, s, Math.max(0, fraction(c, s)));
  }

  @FormOf("oneEndOnly")
  static boolean secondEndOnly(Circle c, Segment s) {
    return reachesAt(c, s, Math.min(1, fraction(c, s)));
  }

  @Mistake(
      name = "giving up when the centre is past an end",
      question = "A circle can still reach the rail from there. Which point of it is nearest then?")
  static boolean givesUpPastAnEnd(Circle c, Segment s) {
    return fraction(c, s) >= 0 && fraction(c, s) <= 1 && endlessLine(c, s);
  }

  @Mistake(
      name = "searching for where the rail crosses the circle's outline",
      question =
          "The circle is solid. Where does a rail that lies wholly inside it cross the outline?")
  static boolean outlineOnly(Circle c, Segment s) {
    return right(c, s) && !(reachesAt(c, s, 0) && reachesAt(c, s, 1));
  }

  @Mistake(
      name = "testing only a few points of the rail",
      question = "Can a small circle sit on a long rail, far from every point that you test?")
  static boolean fewPoints(Circle c, Segment s) {
    return reachesAt(c, s, 0) || reachesAt(c, s, 1);
  }

  @FormOf("fewPoints")
  static boolean endsAndMiddle(Circle c, Segment s) {
    return fewPoints(c, s) || middleOnly(c, s);
  }

  @FormOf("fewPoints")
  static boolean middleOnly(Circle c, Segment s) {
    return reachesAt(c, s, 0.5);
  }

  @Mistake(
      name = "using a length where a fraction is needed",
      question =
          "Put the centre on the second end. Your fraction should be exactly 1 there. What is it?")
  static boolean notAFraction(Circle c, Segment s) {
    return clamped(c, s, dot(c, s) / Math.sqrt(lengthSquared(s)));
  }

  @FormOf("notAFraction")
  static boolean notAFractionNorClamped(Circle c, Segment s) {
    return reachesAt(c, s, dot(c, s) / Math.sqrt(lengthSquared(s)));
  }

  @FormOf("notAFraction")
  static boolean neverDivided(Circle c, Segment s) {
    return clamped(c, s, dot(c, s));
  }

  @Mistake(
      name = "an arrow that points backwards",
      question = "Both arrows should start at the first end. Is each one its tip minus its tail?")
  static boolean arrowBackwards(Circle c, Segment s) {
    return clamped(c, s, -fraction(c, s));
  }

  @FormOf("arrowBackwards")
  static boolean arrowBackwardsNotClamped(Circle c, Segment s) {
    return reachesAt(c, s, -fraction(c, s));
  }

  @Mistake(
      name = "measuring from 0, 0 instead of from the rail's first end",
      question =
          "Slide both shapes 100 to the right. Does your fraction stay the same, and does your"
              + " nearest point move with them?")
  static boolean fromZero(Circle c, Segment s) {
    return clamped(c, s, (c.x() * alongX(s) + c.y() * alongY(s)) / lengthSquared(s));
  }

  @FormOf("fromZero")
  static boolean fromZeroNotClamped(Circle c, Segment s) {
    return reachesAt(c, s, (c.x() * alongX(s) + c.y() * alongY(s)) / lengthSquared(s));
  }

  @FormOf("fromZero")
  static boolean firstEndNotAdded(Circle c, Segment s) {
    double fraction = clamp(fraction(c, s), 0, 1);
    return reaches(c, fraction * alongX(s), fraction * alongY(s));
  }

  @Mistake(
      name = "a slip in the dot product",
      question =
          "Which numbers of the two arrows are multiplied together, and what joins the two"
              + " products?")
  static boolean dotSlip(Circle c, Segment s) {
    return clamped(c, s, crossed(c, s));
  }

  @FormOf("dotSlip")
  static boolean dotSlipNotClamped(Circle c, Segment s) {
    return reachesAt(c, s, crossed(c, s));
  }

  @FormOf("dotSlip")
  static boolean dotSubtracted(Circle c, Segment s) {
    double dot = (c.x() - s.x1()) * alongX(s) - (c.y() - s.y1()) * alongY(s);
    return clamped(c, s, dot / lengthSquared(s));
  }

  @Mistake(
      name = "measuring straight down or straight across to the rail",
      question = "At what angle does the shortest way from the centre meet a slanted rail?")
  static boolean straightDown(Circle c, Segment s) {
    return alongX(s) == 0 ? right(c, s) : clamped(c, s, (c.x() - s.x1()) / alongX(s));
  }

  @Mistake(
      name = "comparing a squared distance with a plain radius",
      question = "Are both sides of your comparison lengths, or are both squares of lengths?")
  static boolean squareAgainstLength(Circle c, Segment s) {
    return right(new Circle(c.x(), c.y(), Math.sqrt(c.radius())), s);
  }

  @FormOf("squareAgainstLength")
  static boolean lengthAgainstSquare(Circle c, Segment s) {
    return right(new Circle(c.x(), c.y(), c.radius() * c.radius()), s);
  }

  @Mistake(
      name = "mixing up the radius and the diameter",
      question = "How far does a circle reach from its centre?")
  static boolean diameter(Circle c, Segment s) {
    return right(new Circle(c.x(), c.y(), 2 * c.radius()), s);
  }

  @FormOf("diameter")
  static boolean halfRadius(Circle c, Segment s) {
    return right(new Circle(c.x(), c.y(), c.radius() / 2), s);
  }

  @Mistake(
      name = "not counting a touch",
      question = "What does your comparison say when the distance is exactly the radius?")
  static boolean touchMissed(Circle c, Segment s) {
    double fraction = CircleSegmentCollision.nearestFraction(c, s);
    double dx = c.x() - s.x1() - fraction * alongX(s);
    double dy = c.y() - s.y1() - fraction * alongY(s);
    return dx * dx + dy * dy < c.radius() * c.radius();
  }

  @Mistake(
      name = "dividing by a length of zero",
      question =
          "When both ends are in one place, 0.0 / 0.0 gives NaN, and NaN is neither less nor more"
              + " than anything. Which point is the nearest then?")
  static boolean dividesByZero(Circle c, Segment s) {
    return lengthSquared(s) > 0 && right(c, s);
  }

  @FormOf("dividesByZero")
  static boolean notANumberIsNoMiss(Circle c, Segment s) {
    return lengthSquared(s) == 0 || right(c, s);
  }

  private static boolean right(Circle c, Segment s) {
    return CircleSegmentCollision.collides(c, s);
  }

  private static double alongX(Segment s) {
    return s.x2() - s.x1();
  }

  private static double alongY(Segment s) {
    return s.y2() - s.y1();
  }

  private static double lengthSquared(Segment s) {
    return alongX(s) * alongX(s) + alongY(s) * alongY(s);
  }

  private static double dot(Circle c, Segment s) {
    return (c.x() - s.x1()) * alongX(s) + (c.y() - s.y1()) * alongY(s);
  }

  private static double fraction(Circle c, Segment s) {
    return dot(c, s) / lengthSquared(s);
  }

  private static double crossed(Circle c, Segment s) {
    return ((c.x() - s.x1()) * alongY(s) + (c.y() - s.y1()) * alongX(s)) / lengthSquared(s);
  }

  private static boolean clamped(Circle c, Segment s, double fraction) {
    return reachesAt(c, s, clamp(fraction, 0, 1));
  }

  private static boolean reachesAt(Circle c, Segment s, double fraction) {
    return reaches(c, s.x1() + fraction * alongX(s), s.y1() + fraction * alongY(s));
  }

  private static boolean reaches(Circle c, double x, double y) {
    return Math.hypot(c.x() - x, c.y() - y) <= c.radius();
  }

  private static double between(double value, double one, double other) {
    return clamp(value, Math.min(one, other), Math.max(one, other));
  }

  private static double clamp(double value, double low, double high) {
    return CircleSegmentCollision.clamp(value, low, high);
  }
}

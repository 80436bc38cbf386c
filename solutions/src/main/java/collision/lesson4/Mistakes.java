package collision.lesson4;

import collision.authoring.FormOf;
import collision.authoring.Mistake;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Vector2;

/** Ways that lesson 4 goes wrong. Students receive only their patterns of answers. */
final class Mistakes {
  private static final Vector2 ZERO = new Vector2(0, 0);

  private Mistakes() {}

  @Mistake(
      name = "having no direction when the centre is inside",
      question =
          "When the centre is inside, where is the nearest point, and how far away? What else could"
              + " tell you which way to go?")
  static Vector2 noDirectionInside(Circle c, Rect r) {
    return overlap(c, r) > 0 ? away(c, r, overlap(c, r)) : ZERO;
  }

  @FormOf("noDirectionInside")
  static Vector2 staysInside(Circle c, Rect r) {
    return distance(c, r) == 0 ? ZERO : right(c, r);
  }

  @Mistake(
      name = "picking the way out by where the centre is from the middle",
      question =
          "In a long, flat rectangle, can you be far left of the middle and still nearest to the"
              + " top?")
  static Vector2 axisFromTheMiddle(Circle c, Rect r) {
    if (distance(c, r) > 0) {
      return right(c, r);
    }
    Vector2 off = fromMiddle(c, r);
    return Math.abs(off.x()) > Math.abs(off.y()) ? sideways(c, r) : upright(c, r);
  }

  @Mistake(
      name = "stopping short on the way out from inside",
      question =
          "Make your move. Where is the centre then, and how much of the circle is still in?")
  static Vector2 radiusLeftOut(Circle c, Rect r) {
    return distance(c, r) > 0 ? right(c, r) : PushOut.fromInside(new Circle(c.x(), c.y(), 0), r);
  }

  @FormOf("radiusLeftOut")
  static Vector2 depthLeftOut(Circle c, Rect r) {
    return distance(c, r) > 0 ? right(c, r) : resized(right(c, r), c.radius());
  }

  @Mistake(
      name = "leaving by a side that is not the nearest",
      question = "From inside there are four ways out. How long is each one here?",
      anySide = true)
  static Vector2 fixedSide(Circle c, Rect r) {
    return distance(c, r) > 0 ? right(c, r) : new Vector2(0, r.y() - c.y() - c.radius());
  }

  @FormOf("fixedSide")
  static Vector2 longerAxis(Circle c, Rect r) {
    if (distance(c, r) > 0) {
      return right(c, r);
    }
    return length(sideways(c, r)) > length(upright(c, r)) ? sideways(c, r) : upright(c, r);
  }

  @Mistake(
      name = "pushing the circle in instead of out",
      question = "Should the arrow go from the centre to the nearest point, or the other way?")
  static Vector2 backwards(Circle c, Rect r) {
    return times(right(c, r), -1);
  }

  @FormOf("backwards")
  static Vector2 backwardsOutside(Circle c, Rect r) {
    return distance(c, r) > 0 ? backwards(c, r) : right(c, r);
  }

  @FormOf("backwards")
  static Vector2 backwardsWithNoInside(Circle c, Rect r) {
    return times(noDirectionInside(c, r), -1);
  }

  @Mistake(
      name = "heading deeper in when the centre is inside",
      question = "To leave by the left side, must x grow or shrink? And y, to leave by the top?")
  static Vector2 backwardsInside(Circle c, Rect r) {
    return distance(c, r) > 0 ? right(c, r) : backwards(c, r);
  }

  @Mistake(
      name = "moving by the distance instead of the overlap",
      question =
          "A circle of radius 30 has its centre 20 from a wall. How much of it is in the wall?")
  static Vector2 distanceForOverlap(Circle c, Rect r) {
    return outside(c, r, distance(c, r));
  }

  @FormOf("distanceForOverlap")
  static Vector2 distanceWithNoInside(Circle c, Rect r) {
    return distance(c, r) > 0 ? distanceForOverlap(c, r) : ZERO;
  }

  @Mistake(
      name = "pushing further than the overlap",
      question =
          "After the move the circle should only touch. How much of its radius is clear already?")
  static Vector2 wholeRadius(Circle c, Rect r) {
    return outside(c, r, c.radius());
  }

  @Mistake(
      name = "stretching an arrow that was not of length 1",
      question = "How long is dx, dy before you multiply it by the overlap, and how long after?")
  static Vector2 notMadeUnit(Circle c, Rect r) {
    return outside(c, r, overlap(c, r) * distance(c, r));
  }

  @FormOf("notMadeUnit")
  static Vector2 dividedByTheSquare(Circle c, Rect r) {
    return outside(c, r, overlap(c, r) / distance(c, r));
  }

  @Mistake(
      name = "returning only the direction",
      question = "Your arrow has length 1 however deep the circle is. How long should it be?")
  static Vector2 directionOnly(Circle c, Rect r) {
    return outside(c, r, 1);
  }

  @Mistake(
      name = "pushing along an axis at a corner",
      question =
          "A ball is pressed on to a corner. Is straight across or straight up the shortest way off"
              + " it?")
  static Vector2 axisAtCorner(Circle c, Rect r) {
    return overlap(c, r) > 0 ? asSquare(c, r) : ZERO;
  }

  @FormOf("axisAtCorner")
  static Vector2 asSquare(Circle c, Rect r) {
    if (Math.abs(dx(c, r)) >= c.radius() || Math.abs(dy(c, r)) >= c.radius()) {
      return ZERO;
    }
    return length(sideways(c, r)) < length(upright(c, r)) ? sideways(c, r) : upright(c, r);
  }

  @Mistake(
      name = "pushing away from the rectangle's middle",
      question = "A ball rests near the end of a long floor. Which way does the floor push it?")
  static Vector2 awayFromTheMiddle(Circle c, Rect r) {
    return distance(c, r) > 0 ? resized(fromMiddle(c, r), length(right(c, r))) : right(c, r);
  }

  @Mistake(
      name = "moving a circle that does not overlap",
      question = "What is the overlap when there is a gap, and what does your arrow do then?")
  static Vector2 pullsAcrossAGap(Circle c, Rect r) {
    return distance(c, r) > 0 ? away(c, r, overlap(c, r)) : right(c, r);
  }

  @FormOf("pullsAcrossAGap")
  static Vector2 pullsWithNoInside(Circle c, Rect r) {
    return away(c, r, overlap(c, r));
  }

  @Mistake(
      name = "returning a place instead of a move",
      question =
          "The caller adds your answer to the centre. What should it add when nothing has to move?")
  static Vector2 placeForMove(Circle c, Rect r) {
    return new Vector2(c.x() + right(c, r).x(), c.y() + right(c, r).y());
  }

  @Mistake(
      name = "taking x, y for the rectangle's centre",
      question = "Which point of a rectangle is x, y? Look at the marks in the picture.")
  static Vector2 centredRect(Circle c, Rect r) {
    return right(c, new Rect(r.x() - r.width() / 2, r.y() - r.height() / 2, r.width(), r.height()));
  }

  @Mistake(
      name = "adding the distance across to the distance down",
      question = "Go 3 across and 4 down. Are you 7 away from where you started?")
  static Vector2 walksTheSides(Circle c, Rect r) {
    double walk = Math.abs(dx(c, r)) + Math.abs(dy(c, r));
    return walk < c.radius() ? away(c, r, (c.radius() - walk) * distance(c, r) / walk) : ZERO;
  }

  private static Vector2 right(Circle c, Rect r) {
    return PushOut.pushOut(c, r);
  }

  /** The right answer, but of another length where the circle overlaps from outside. */
  private static Vector2 outside(Circle c, Rect r, double length) {
    return distance(c, r) > 0 && overlap(c, r) > 0 ? away(c, r, length) : right(c, r);
  }

  private static Vector2 away(Circle c, Rect r, double length) {
    return resized(new Vector2(dx(c, r), dy(c, r)), length);
  }

  private static Vector2 sideways(Circle c, Rect r) {
    double off = fromMiddle(c, r).x();
    return new Vector2(Math.copySign(r.width() / 2 + c.radius(), off) - off, 0);
  }

  private static Vector2 upright(Circle c, Rect r) {
    double off = fromMiddle(c, r).y();
    return new Vector2(0, Math.copySign(r.height() / 2 + c.radius(), off) - off);
  }

  private static Vector2 fromMiddle(Circle c, Rect r) {
    return new Vector2(c.x() - r.x() - r.width() / 2, c.y() - r.y() - r.height() / 2);
  }

  private static double dx(Circle c, Rect r) {
    return c.x() - PushOut.clamp(c.x(), r.x(), r.x() + r.width());
  }

  private static double dy(Circle c, Rect r) {
    return c.y() - PushOut.clamp(c.y(), r.y(), r.y() + r.height());
  }

  private static double distance(Circle c, Rect r) {
    return Math.hypot(dx(c, r), dy(c, r));
  }

  private static double overlap(Circle c, Rect r) {
    return c.radius() - distance(c, r);
  }

  private static double length(Vector2 arrow) {
    return Math.hypot(arrow.x(), arrow.y());
  }

  private static Vector2 times(Vector2 arrow, double factor) {
    return new Vector2(arrow.x() * factor, arrow.y() * factor);
  }

  private static Vector2 resized(Vector2 arrow, double length) {
    return times(arrow, length / length(arrow));
  }
}

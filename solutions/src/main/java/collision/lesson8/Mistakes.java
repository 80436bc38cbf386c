package collision.lesson8;

import static collision.lesson8.Attempt.ACROSS;
import static collision.lesson8.Attempt.DOWN;
import static collision.lesson8.Attempt.RIGHT;
import static collision.lesson8.Attempt.with;

import collision.authoring.FormOf;
import collision.authoring.Mistake;
import collision.lesson8.Attempt.Axes;
import collision.lesson8.Attempt.Gaps;
import collision.lesson8.Attempt.Shadows;
import collision.shapes.Polygon;

/** Ways that lesson 8 goes wrong. Students receive only their patterns of answers. */
final class Mistakes {
  private Mistakes() {}

  @Mistake(
      name = "comparing the shadows in one direction only",
      question =
          "Two shapes can have the same x and still be far apart. From where would you see that"
              + " gap?")
  static boolean oneDirection(Polygon a, Polygon b) {
    return RIGHT.across(a, b);
  }

  @Mistake(
      name = "testing the boxes around the polygons",
      question =
          "The gap here is slanted. Which way would an axis have to point for the shadows to show"
              + " it?")
  static boolean boxesAround(Polygon a, Polygon b) {
    return RIGHT.boxes(a, b);
  }

  @Mistake(
      name = "wanting a gap on more than one axis",
      question = "How many axes must show a gap before you know that the polygons are apart?")
  static boolean gapOnEveryAxis(Polygon a, Polygon b) {
    return !(RIGHT.gap(a, b, ACROSS) && RIGHT.gap(a, b, DOWN));
  }

  @FormOf("gapOnEveryAxis")
  static boolean gapFromBothPolygons(Polygon a, Polygon b) {
    return RIGHT.first(a, b) || RIGHT.first(b, a);
  }

  @Mistake(
      name = "trying the sides of only one polygon",
      question = "Whose side does the gap run along here? Does your loop ever visit that side?")
  static boolean onePolygon(Polygon a, Polygon b) {
    return RIGHT.first(a, b);
  }

  @FormOf("onePolygon")
  static boolean onePolygonWithBoxes(Polygon a, Polygon b) {
    return RIGHT.boxesAndFirst(a, b);
  }

  @Mistake(
      name = "leaving out the side from the last corner back to the first",
      question = "A triangle has three sides. How many times does your loop go round for one?")
  static boolean noClosingSide(Polygon a, Polygon b) {
    return with(Axes.NO_CLOSING_SIDE).both(a, b);
  }

  @FormOf("noClosingSide")
  static boolean noClosingSideWithBoxes(Polygon a, Polygon b) {
    return with(Axes.NO_CLOSING_SIDE).boxesAndBoth(a, b);
  }

  @FormOf("noClosingSide")
  static boolean noClosingSideAtStep3(Polygon a, Polygon b) {
    return with(Axes.NO_CLOSING_SIDE).boxesAndFirst(a, b);
  }

  @Mistake(
      name = "letting one side decide",
      question =
          "Shadows that overlap on one axis prove nothing. What should your loop do next, and when"
              + " can it be sure?")
  static boolean oneSide(Polygon a, Polygon b) {
    return with(Axes.FIRST_SIDE).both(a, b);
  }

  @FormOf("oneSide")
  static boolean oneSideWithBoxes(Polygon a, Polygon b) {
    return with(Axes.FIRST_SIDE).boxesAndBoth(a, b);
  }

  @FormOf("oneSide")
  static boolean oneSideAtStep3(Polygon a, Polygon b) {
    return with(Axes.FIRST_SIDE).boxesAndFirst(a, b);
  }

  @FormOf("oneSide")
  static boolean lastSide(Polygon a, Polygon b) {
    return with(Axes.LAST_SIDE).both(a, b);
  }

  @FormOf("oneSide")
  static boolean lastSideWithBoxes(Polygon a, Polygon b) {
    return with(Axes.LAST_SIDE).boxesAndBoth(a, b);
  }

  @Mistake(
      name = "using the side itself as the axis",
      question = "The gap runs along the side. Which way must the axis point, to cross that gap?")
  static boolean alongTheSide(Polygon a, Polygon b) {
    return with(Axes.ALONG_THE_SIDE).both(a, b);
  }

  @FormOf("alongTheSide")
  static boolean alongTheSideWithBoxes(Polygon a, Polygon b) {
    return with(Axes.ALONG_THE_SIDE).boxesAndBoth(a, b);
  }

  @FormOf("alongTheSide")
  static boolean alongTheSideAtStep3(Polygon a, Polygon b) {
    return with(Axes.ALONG_THE_SIDE).boxesAndFirst(a, b);
  }

  @Mistake(
      name = "an axis that is not at right angles to its side",
      question = "For a side of (4, 3), what is your axis? Is the dot product of the two 0?")
  static boolean notAtRightAngles(Polygon a, Polygon b) {
    return with(Axes.NO_MINUS).both(a, b);
  }

  @FormOf("notAtRightAngles")
  static boolean notAtRightAnglesWithBoxes(Polygon a, Polygon b) {
    return with(Axes.NO_MINUS).boxesAndBoth(a, b);
  }

  @FormOf("notAtRightAngles")
  static boolean notAtRightAnglesAtStep3(Polygon a, Polygon b) {
    return with(Axes.NO_MINUS).boxesAndFirst(a, b);
  }

  @FormOf("notAtRightAngles")
  static boolean notSwapped(Polygon a, Polygon b) {
    return with(Axes.NO_SWAP).both(a, b);
  }

  @Mistake(
      name = "making the axis from a corner instead of a side",
      question = "A corner is a place. How do you get the arrow from one corner to the next?")
  static boolean cornerAsSide(Polygon a, Polygon b) {
    return with(Axes.FROM_CORNERS).both(a, b);
  }

  @FormOf("cornerAsSide")
  static boolean cornerAsSideAtStep3(Polygon a, Polygon b) {
    return with(Axes.FROM_CORNERS).boxesAndFirst(a, b);
  }

  @Mistake(
      name = "starting the least or the greatest at a number that a shadow can have",
      question =
          "What if every corner's shadow is above your starting number, or every one is below it?"
              + " (Double.MIN_VALUE is just above 0.)")
  static boolean badStart(Polygon a, Polygon b) {
    return with(Shadows.START_FROM_ZERO).both(a, b);
  }

  @FormOf("badStart")
  static boolean badStartAtStep1(Polygon a, Polygon b) {
    return with(Shadows.START_FROM_ZERO).across(a, b);
  }

  @FormOf("badStart")
  static boolean endFromZero(Polygon a, Polygon b) {
    return with(Shadows.END_FROM_ZERO).both(a, b);
  }

  @FormOf("badStart")
  static boolean endFromZeroAtStep1(Polygon a, Polygon b) {
    return with(Shadows.END_FROM_ZERO).across(a, b);
  }

  @FormOf("badStart")
  static boolean fromAThousand(Polygon a, Polygon b) {
    return with(Shadows.FROM_A_THOUSAND).both(a, b);
  }

  @FormOf("badStart")
  static boolean zeroMeansUnset(Polygon a, Polygon b) {
    return with(Shadows.ZERO_MEANS_UNSET).both(a, b);
  }

  @Mistake(
      name = "leaving a corner out of a shadow",
      question =
          "Does every corner, the first and the last too, get its chance to be the least and also"
              + " the greatest?")
  static boolean cornerLeftOut(Polygon a, Polygon b) {
    return with(Shadows.NO_LAST_CORNER).both(a, b);
  }

  @FormOf("cornerLeftOut")
  static boolean cornerLeftOutAtStep1(Polygon a, Polygon b) {
    return with(Shadows.NO_LAST_CORNER).across(a, b);
  }

  @FormOf("cornerLeftOut")
  static boolean firstCornerLeftOut(Polygon a, Polygon b) {
    return with(Shadows.NO_FIRST_CORNER).both(a, b);
  }

  @FormOf("cornerLeftOut")
  static boolean firstCornerLeftOutAtStep1(Polygon a, Polygon b) {
    return with(Shadows.NO_FIRST_CORNER).across(a, b);
  }

  @FormOf("cornerLeftOut")
  static boolean elseIf(Polygon a, Polygon b) {
    return with(Shadows.ELSE_IF).both(a, b);
  }

  @FormOf("cornerLeftOut")
  static boolean elseIfAtStep1(Polygon a, Polygon b) {
    return with(Shadows.ELSE_IF).across(a, b);
  }

  @Mistake(
      name = "seeing a gap only when the shadows come in one order",
      question = "Either shadow can come first on the axis. Do you look for both kinds of gap?")
  static boolean oneOrder(Polygon a, Polygon b) {
    return with(Gaps.ONE_ORDER).both(a, b);
  }

  @FormOf("oneOrder")
  static boolean oneOrderAtStep1(Polygon a, Polygon b) {
    return with(Gaps.ONE_ORDER).across(a, b);
  }

  @FormOf("oneOrder")
  static boolean otherOrder(Polygon a, Polygon b) {
    return with(Gaps.OTHER_ORDER).both(a, b);
  }

  @Mistake(
      name = "not counting a touch",
      question = "One shadow ends exactly where the other starts. Is that a gap?")
  static boolean touchMissed(Polygon a, Polygon b) {
    return with(Gaps.TOUCH_TOO).both(a, b);
  }

  @Mistake(
      name = "searching for a corner inside the other polygon",
      question = "Two triangles can make a star. Where are their corners then?")
  static boolean cornerInside(Polygon a, Polygon b) {
    return hasCornerIn(a, b) || hasCornerIn(b, a);
  }

  @FormOf("cornerInside")
  static boolean cornerInsideOneWay(Polygon a, Polygon b) {
    return hasCornerIn(a, b);
  }

  @Mistake(
      name = "searching for sides that cross",
      question =
          "Polygons are solid. Which sides cross when a is inside b, and when b is inside a?")
  static boolean crossingSides(Polygon a, Polygon b) {
    return RIGHT.both(a, b) && !isWithin(a, b) && !isWithin(b, a);
  }

  @FormOf("crossingSides")
  static boolean insideOneWay(Polygon a, Polygon b) {
    return RIGHT.both(a, b) && !isWithin(a, b);
  }

  private static boolean hasCornerIn(Polygon a, Polygon b) {
    return Attempt.cornersIn(a, b) > 0;
  }

  private static boolean isWithin(Polygon a, Polygon b) {
    return Attempt.cornersIn(a, b) == a.corners().size();
  }
}

package collision.lesson1;

import collision.authoring.FormOf;
import collision.authoring.Mistake;
import collision.shapes.Circle;

/** Ways that lesson 1 goes wrong. Students receive only their patterns of answers. */
final class Mistakes {
  private Mistakes() {}

  @Mistake(
      name = "comparing a squared length with a plain one",
      question =
          "Try radii of 2 and 2, with centres 3 apart, by hand. Is each side of your comparison a"
              + " length, or a length squared?")
  static boolean squaredAgainstPlain(Circle a, Circle b) {
    return squaredDistance(a, b) <= reach(a, b);
  }

  @FormOf("squaredAgainstPlain")
  static boolean plainAgainstSquared(Circle a, Circle b) {
    return distance(a, b) <= reach(a, b) * reach(a, b);
  }

  @Mistake(
      name = "using one circle's radius for both",
      question =
          "What happens when the circles differ in size? Does each radius appear in your code?")
  static boolean oneRadiusTwice(Circle a, Circle b) {
    return distance(a, b) <= a.radius() + a.radius();
  }

  @Mistake(
      name = "asking whether one circle holds the other's centre",
      question =
          "Can two circles overlap while neither covers the centre of the other? How far apart are"
              + " the centres then?")
  static boolean oneRadiusOnly(Circle a, Circle b) {
    return distance(a, b) <= a.radius();
  }

  @FormOf("oneRadiusOnly")
  static boolean largerRadius(Circle a, Circle b) {
    return distance(a, b) <= Math.max(a.radius(), b.radius());
  }

  @FormOf("oneRadiusOnly")
  static boolean smallerRadius(Circle a, Circle b) {
    return distance(a, b) <= Math.min(a.radius(), b.radius());
  }

  @Mistake(
      name = "taking x, y for a corner of the circle's box",
      question = "Which point of a circle is x, y? Look at the marks in the picture.",
      anySide = true)
  static boolean cornerOfBox(Circle a, Circle b) {
    double dx = b.x() + b.radius() - a.x() - a.radius();
    double dy = b.y() + b.radius() - a.y() - a.radius();
    return Math.hypot(dx, dy) <= reach(a, b);
  }

  @Mistake(
      name = "asking whether the outlines cross",
      question = "The circles are solid. What should happen when one lies wholly inside the other?")
  static boolean outlinesOnly(Circle a, Circle b) {
    return distance(a, b) <= reach(a, b) && distance(a, b) >= Math.abs(a.radius() - b.radius());
  }

  @Mistake(
      name = "not counting a touch as a collision",
      question =
          "When the circles just touch, how do the two sides of your comparison relate, and what"
              + " does it return then?")
  static boolean touchMissed(Circle a, Circle b) {
    return distance(a, b) < reach(a, b);
  }

  @Mistake(
      name = "squaring each radius instead of their sum",
      question = "Is 3 squared plus 4 squared the same as 7 squared?")
  static boolean squaresEachRadius(Circle a, Circle b) {
    return squaredDistance(a, b) <= a.radius() * a.radius() + b.radius() * b.radius();
  }

  @Mistake(
      name = "checking x and y separately, as if the circles were squares",
      question =
          "They can be close in x and close in y and still miss. How far apart are the centres in a"
              + " straight line?")
  static boolean boundingBoxes(Circle a, Circle b) {
    return Math.abs(dx(a, b)) <= reach(a, b) && Math.abs(dy(a, b)) <= reach(a, b);
  }

  @Mistake(
      name = "mixing up radius and diameter",
      question = "How far is it from the centre to the edge of a circle whose radius() is 50?")
  static boolean radiusAsDiameter(Circle a, Circle b) {
    return distance(a, b) <= reach(a, b) / 2;
  }

  @FormOf("radiusAsDiameter")
  static boolean radiusDoubled(Circle a, Circle b) {
    return distance(a, b) <= reach(a, b) * 2;
  }

  @Mistake(
      name = "checking only one axis",
      question =
          "Circles can be apart sideways, or up and down. Which of x and y does your answer depend"
              + " on?")
  static boolean oneAxis(Circle a, Circle b) {
    return Math.abs(dx(a, b)) <= reach(a, b);
  }

  @FormOf("oneAxis")
  static boolean sameAxisTwice(Circle a, Circle b) {
    return Math.hypot(dx(a, b), dx(a, b)) <= reach(a, b);
  }

  @Mistake(
      name = "taking closeness on either axis as enough",
      question = "Two circles can share an x and be far apart. What else has to be true?")
  static boolean eitherAxis(Circle a, Circle b) {
    return Math.abs(dx(a, b)) <= reach(a, b) || Math.abs(dy(a, b)) <= reach(a, b);
  }

  @Mistake(
      name = "letting a distance be negative",
      question =
          "What does your subtraction give when the circles change places, and is that a distance?",
      anySide = true)
  static boolean signedDistance(Circle a, Circle b) {
    return dx(a, b) <= reach(a, b);
  }

  @FormOf("signedDistance")
  static boolean signedOnBothAxes(Circle a, Circle b) {
    return dx(a, b) <= reach(a, b) && dy(a, b) <= reach(a, b);
  }

  @FormOf("signedDistance")
  static boolean signedOnOneOfTwo(Circle a, Circle b) {
    return Math.abs(dx(a, b)) <= reach(a, b) && dy(a, b) <= reach(a, b);
  }

  @Mistake(
      name = "adding the distance across to the distance down",
      question = "Go 3 across and 4 down. Are you 7 away from where you started?")
  static boolean walksTheSides(Circle a, Circle b) {
    return Math.abs(dx(a, b)) + Math.abs(dy(a, b)) <= reach(a, b);
  }

  @FormOf("walksTheSides")
  static boolean addsSignedSides(Circle a, Circle b) {
    return Math.abs(dx(a, b) + dy(a, b)) <= reach(a, b);
  }

  @Mistake(
      name = "subtracting the radii",
      question =
          "Draw two circles that touch from outside. How long is the line between their centres?")
  static boolean subtractsRadii(Circle a, Circle b) {
    return distance(a, b) <= Math.abs(a.radius() - b.radius());
  }

  @FormOf("subtractsRadii")
  static boolean subtractsOneWay(Circle a, Circle b) {
    return distance(a, b) <= a.radius() - b.radius();
  }

  @Mistake(
      name = "counting only an exact touch",
      question = "What is true of the distance when the circles overlap?")
  static boolean exactTouchOnly(Circle a, Circle b) {
    return squaredDistance(a, b) == reach(a, b) * reach(a, b);
  }

  @Mistake(
      name = "adding coordinates to find a distance",
      question = "How far is it from x = 100 to x = 130?")
  static boolean addsCoordinates(Circle a, Circle b) {
    return Math.hypot(a.x() + b.x(), a.y() + b.y()) <= reach(a, b);
  }

  @FormOf("addsCoordinates")
  static boolean addsOneCoordinate(Circle a, Circle b) {
    return Math.hypot(dx(a, b), a.y() + b.y()) <= reach(a, b);
  }

  @Mistake(
      name = "pairing an x with a y",
      question =
          "Read each subtraction, or the order of the arguments you pass. Which two numbers give"
              + " the distance across?")
  static boolean mixesAxes(Circle a, Circle b) {
    return Math.hypot(a.x() - a.y(), b.x() - b.y()) <= reach(a, b);
  }

  @FormOf("mixesAxes")
  static boolean crossesAxes(Circle a, Circle b) {
    return Math.hypot(a.x() - b.y(), a.y() - b.x()) <= reach(a, b);
  }

  @FormOf("mixesAxes")
  static boolean oneWrongLetter(Circle a, Circle b) {
    return Math.hypot(dx(a, b), b.y() - a.x()) <= reach(a, b);
  }

  @Mistake(
      name = "subtracting the squares of the sides",
      question = "In a right triangle, which side is the longest, and how does Pythagoras find it?")
  static boolean subtractsSquares(Circle a, Circle b) {
    return Math.sqrt(dx(a, b) * dx(a, b) - dy(a, b) * dy(a, b)) <= reach(a, b);
  }

  @FormOf("subtractsSquares")
  static boolean subtractsWithoutRoot(Circle a, Circle b) {
    return dx(a, b) * dx(a, b) - dy(a, b) * dy(a, b) <= reach(a, b) * reach(a, b);
  }

  @Mistake(
      name = "rounding to whole numbers",
      question =
          "Shapes can be half a unit apart. What type are your variables, and what happens to 0.5"
              + " in them?")
  static boolean wholeNumbers(Circle a, Circle b) {
    return (int) distance(a, b) <= reach(a, b);
  }

  @FormOf("wholeNumbers")
  static boolean wholeBothSides(Circle a, Circle b) {
    return (int) distance(a, b) <= (int) reach(a, b);
  }

  @FormOf("wholeNumbers")
  static boolean wholeSides(Circle a, Circle b) {
    return Math.hypot((int) dx(a, b), (int) dy(a, b)) <= (int) reach(a, b);
  }

  @Mistake(
      name = "treating a shape of size zero as if it were not there",
      question =
          "A point or a line has no area, but it is somewhere. Does it need a rule of its own?")
  static boolean sizeZero(Circle a, Circle b) {
    return a.radius() > 0 && b.radius() > 0 && CircleCollision.collides(a, b);
  }

  @Mistake(
      name = "squaring a sum without brackets around it",
      question = "Which does Java do first, + or *? Work out 3 + 4 * 3 + 4.")
  static boolean bracketsMissing(Circle a, Circle b) {
    return squaredDistance(a, b) <= a.radius() + b.radius() * a.radius() + b.radius();
  }

  @Mistake(
      name = "doubling the sides instead of squaring them",
      question =
          "What is 3 squared, and what does your code make of 3? The root of a negative number is"
              + " NaN, which fails every comparison.",
      anySide = true)
  static boolean doublesTheSides(Circle a, Circle b) {
    return Math.sqrt(dx(a, b) * 2 + dy(a, b) * 2) <= reach(a, b);
  }

  private static double dx(Circle a, Circle b) {
    return b.x() - a.x();
  }

  private static double dy(Circle a, Circle b) {
    return b.y() - a.y();
  }

  private static double squaredDistance(Circle a, Circle b) {
    return dx(a, b) * dx(a, b) + dy(a, b) * dy(a, b);
  }

  private static double distance(Circle a, Circle b) {
    return Math.sqrt(squaredDistance(a, b));
  }

  private static double reach(Circle a, Circle b) {
    return a.radius() + b.radius();
  }
}

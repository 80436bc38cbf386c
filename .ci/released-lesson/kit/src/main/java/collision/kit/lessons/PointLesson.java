package collision.kit.lessons;

import collision.kit.course.Case;
import collision.kit.course.Contact;
import collision.kit.course.Dice;
import collision.kit.course.Lesson;
import collision.kit.course.Mirror;
import collision.kit.course.Pair;
import collision.kit.course.Step;
import collision.shapes.Circle;
import collision.shapes.Point;

/** The cases of lesson 9. */
public final class PointLesson extends Lesson {
  private static final Circle DISC = new Circle(100, 100, 50);

  public PointLesson() {
    super("lesson9-point-circle", "Lesson 9: point and circle", "collision.lesson9.PointCollision",
        new Pair(new Point(200, 300), new Circle(500, 300, 120)),
        Step.of("Left and right", PointLesson::level,
            Case.overlapping("A point inside", new Point(120, 100), DISC),
            Case.apart("A point to the left", new Point(20, 100), DISC)),
        Step.of("At an angle", PointLesson::slanted,
            Case.apart("A point off a diagonal", new Point(145, 145), DISC),
            Case.overlapping("A point on a diagonal", new Point(120, 120), DISC)),
        Step.of("On the edge", PointLesson::close,
            Case.touching("A point on the edge", new Point(130, 140), DISC).at(130, 140),
            Case.apart("A point just outside", new Point(150.25, 100), DISC).at(150, 100)));
  }

  private static Case level(Dice dice, boolean collides) {
    return dice.scatter(clear(new Dice.Slope(1, 0, 1), dice, collides), Mirror.LEFT_RIGHT);
  }

  private static Case slanted(Dice dice, boolean collides) {
    return dice.scatter(clear(dice.slope(), dice, collides), Mirror.values());
  }

  private static Case clear(Dice.Slope slope, Dice dice, boolean collides) {
    int times = dice.between(60, 120) / slope.length();
    int radius = times * slope.length() + dice.between(6, 30) * (collides ? 1 : -1);
    Point point = new Point(times * slope.dx(), times * slope.dy());
    return Sentences.clear("A point and a circle", collides, point, new Circle(0, 0, radius));
  }

  private static Case close(Dice dice, boolean collides) {
    Contact contact = dice.closeContact(collides);
    Dice.Slope slope = dice.slope();
    Point point = new Point(4 * slope.dx(), 4 * slope.dy());
    Circle circle = new Circle(0, 0, 4 * slope.length() - dice.narrowGap(contact));
    Case made = Case.of(contact, Sentences.close("A point at the edge", contact), point, circle);
    return dice.scatter(made.at(point.x(), point.y()), Mirror.values());
  }
}

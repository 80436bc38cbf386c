package collision.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Case;
import collision.kit.course.Contact;
import collision.kit.course.Lesson;
import collision.kit.course.Pair;
import collision.kit.drawing.View;
import collision.kit.running.Reply;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.math.BigDecimal;
import java.util.Iterator;
import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.locationtech.jts.geom.Coordinate;
import org.locationtech.jts.geom.Envelope;
import org.locationtech.jts.geom.Geometry;
import org.locationtech.jts.geom.GeometryFactory;

/** The references and the cases, against exact arithmetic and against JTS. */
class OracleTest {
  private static final String LESSONS = "collision.kit.course.Course#lessons";
  private static final GeometryFactory JTS = new GeometryFactory();

  /** A coarse grid makes touches and sizes of zero common. */
  @ParameterizedTest
  @MethodSource(LESSONS)
  void theReferenceAgreesWithExactArithmeticOnAGrid(Lesson lesson) {
    Random random = new Random(1);
    List<Pair> pairs = randomPairs(lesson, () -> random.nextInt(13) / 2.0);
    assertThat(pairs).anyMatch(pair -> exactSign(pair) == 0);
    assertAgrees(lesson, pairs, pair -> exactSign(pair) <= 0);
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void theReferenceAgreesWithBothOraclesOnAnyDoubles(Lesson lesson) {
    Random random = new Random(2);
    List<Pair> pairs = randomPairs(lesson, () -> random.nextDouble() * 1000);
    assertAgrees(lesson, pairs, pair -> exactSign(pair) <= 0);
    assertAgrees(lesson, pairs, pair -> gap(pair.a(), pair.b()) <= 0);
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyCaseMeetsAsItSays(Lesson lesson) {
    for (Case example : Answers.manyCases(lesson).stream().flatMap(List::stream).toList()) {
      Pair pair = example.shapes();
      assertThat(exactSign(pair) <= 0).as("%s", example).isEqualTo(example.collides());
      if (example.contact() == Contact.TOUCHING) {
        assertThat(exactSign(pair)).as("%s", example).isZero();
      }
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void everyTouchAndNarrowGapHasACloseUpInTheRightPlace(Lesson lesson) {
    for (Case example : Answers.manyCases(lesson).stream().flatMap(List::stream).toList()) {
      Pair pair = example.shapes();
      double pixels =
          gap(pair.a(), pair.b()) * View.fitting(pair.bounds(), new Rect(0, 0, 700, 296)).scale();
      if (example.contact() == Contact.TOUCHING || (!example.collides() && pixels < 4)) {
        assertThat(example.closeUp()).as("%s", example).isPresent();
      }
      example
          .closeUp()
          .map(spot -> new Circle(spot.x(), spot.y(), 0))
          .ifPresent(
              spot ->
                  assertThat(Math.max(gap(spot, pair.a()), gap(spot, pair.b())))
                      .as("%s", example)
                      .isLessThan(1));
    }
  }

  private static void assertAgrees(Lesson lesson, List<Pair> pairs, Predicate<Pair> oracle) {
    Iterator<Reply> replies = Answers.reference(lesson).ask(pairs).iterator();
    assertThat(pairs.stream().filter(pair -> !replies.next().is(oracle.test(pair))).toList())
        .isEmpty();
    assertThat(pairs).anyMatch(oracle).anyMatch(oracle.negate());
  }

  private static List<Pair> randomPairs(Lesson lesson, Supplier<Double> number) {
    UnaryOperator<Rect> anywhere =
        box ->
            new Rect(
                number.get() - number.get(),
                number.get() - number.get(),
                number.get(),
                number.get());
    return Stream.generate(() -> lesson.opening().changed(anywhere)).limit(10_000).toList();
  }

  // Every shape is a core, a rectangle or a point, grown by a radius.

  private static Rect core(Shape shape) {
    return shape instanceof Rect rect ? rect : new Rect(shape.x(), shape.y(), 0, 0);
  }

  private static double radius(Shape shape) {
    return shape instanceof Circle circle ? circle.radius() : 0;
  }

  private static double gap(Shape a, Shape b) {
    return geometry(core(a)).distance(geometry(core(b))) - radius(a) - radius(b);
  }

  private static Geometry geometry(Rect rect) {
    return JTS.toGeometry(
        new Envelope(
            new Coordinate(rect.x(), rect.y()),
            new Coordinate(rect.x() + rect.width(), rect.y() + rect.height())));
  }

  /** Above zero exactly when there is a gap. */
  private static int exactSign(Pair pair) {
    Rect a = core(pair.a());
    Rect b = core(pair.b());
    BigDecimal across = separation(a.x(), a.width(), b.x(), b.width());
    BigDecimal down = separation(a.y(), a.height(), b.y(), b.height());
    BigDecimal reach = new BigDecimal(radius(pair.a())).add(new BigDecimal(radius(pair.b())));
    return across.pow(2).add(down.pow(2)).compareTo(reach.pow(2));
  }

  private static BigDecimal separation(
      double start, double size, double otherStart, double otherSize) {
    BigDecimal offset = new BigDecimal(otherStart).subtract(new BigDecimal(start));
    return offset
        .subtract(new BigDecimal(size))
        .max(offset.negate().subtract(new BigDecimal(otherSize)))
        .max(BigDecimal.ZERO);
  }
}

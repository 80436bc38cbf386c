package collision.lesson3;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Course;
import collision.kit.course.Step;
import collision.shapes.Circle;
import collision.shapes.Rect;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** The shorter reference answer, on the lesson's cases. */
class NearestPointTest {
  @Test
  void passesEveryCase() {
    assertThat(Course.named("lesson3").steps())
        .flatExtracting(Step::cases)
        .isNotEmpty()
        .allMatch(
            example ->
                NearestPoint.collides((Circle) example.shapes().a(), (Rect) example.shapes().b())
                    == example.collides());
  }

  @Test
  void agreesWithSidesAndCornersEverywhereOnAGrid() {
    Random random = new Random(3);
    for (int i = 0; i < 20_000; i++) {
      Circle circle =
          new Circle(random.nextInt(21) - 10, random.nextInt(21) - 10, random.nextInt(11));
      Rect rect =
          new Rect(
              random.nextInt(11) - 5, random.nextInt(11) - 5, random.nextInt(6), random.nextInt(6));
      assertThat(NearestPoint.collides(circle, rect))
          .as("%s %s", circle, rect)
          .isEqualTo(CircleRectCollision.collides(circle, rect));
    }
  }
}

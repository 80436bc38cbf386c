package collision.lesson3;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Course;
import collision.kit.course.Step;
import collision.shapes.Circle;
import collision.shapes.Rect;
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
                example
                    .expected()
                    .accepts(
                        NearestPoint.collides(
                            (Circle) example.call().first().value(),
                            (Rect) example.call().last().value())));
  }
}

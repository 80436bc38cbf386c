package collision.lesson2;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.CasesOfStep;
import collision.kit.testing.LessonTest;
import collision.shapes.Rect;

/**
 * Each test runs once for every case of its step. To read the cases, open
 * kit/src/main/java/collision/kit/lessons/RectLesson.java.
 */
@LessonTest
class RectCollisionTest {
  @CasesOfStep(1)
  void missOnTheLeft(Rect a, Rect b, boolean rightAnswer) {
    assertThat(RectCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(2)
  void missOnTheRight(Rect a, Rect b, boolean rightAnswer) {
    assertThat(RectCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(3)
  void aboveBelowAndTheRest(Rect a, Rect b, boolean rightAnswer) {
    assertThat(RectCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(4)
  void justTouching(Rect a, Rect b, boolean rightAnswer) {
    assertThat(RectCollision.collides(a, b)).isEqualTo(rightAnswer);
  }
}

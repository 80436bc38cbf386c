package collision.lesson3;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.CasesOfStep;
import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Rect;

/**
 * Each test runs once for every case of its step. To read the cases, open
 * kit/src/main/java/collision/kit/lessons/CircleRectLesson.java.
 */
@LessonTest
class CircleRectCollisionTest {
  @CasesOfStep(1)
  void leftAndRight(Circle circle, Rect rect, boolean rightAnswer) {
    assertThat(CircleRectCollision.collides(circle, rect)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(2)
  void aboveBelowAndInside(Circle circle, Rect rect, boolean rightAnswer) {
    assertThat(CircleRectCollision.collides(circle, rect)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(3)
  void nearCorner(Circle circle, Rect rect, boolean rightAnswer) {
    assertThat(CircleRectCollision.collides(circle, rect)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(4)
  void justTouching(Circle circle, Rect rect, boolean rightAnswer) {
    assertThat(CircleRectCollision.collides(circle, rect)).isEqualTo(rightAnswer);
  }
}

package collision.lesson1;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.CasesOfStep;
import collision.kit.testing.LessonTest;
import collision.shapes.Circle;

/**
 * Each test runs once for every case of its step. To read the cases, open
 * kit/src/main/java/collision/kit/lessons/CircleLesson.java.
 */
@LessonTest
class CircleCollisionTest {
  @CasesOfStep(1)
  void leftAndRight(Circle a, Circle b, boolean rightAnswer) {
    assertThat(CircleCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(2)
  void aboveAndBelow(Circle a, Circle b, boolean rightAnswer) {
    assertThat(CircleCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(3)
  void atAnAngle(Circle a, Circle b, boolean rightAnswer) {
    assertThat(CircleCollision.collides(a, b)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(4)
  void justTouching(Circle a, Circle b, boolean rightAnswer) {
    assertThat(CircleCollision.collides(a, b)).isEqualTo(rightAnswer);
  }
}

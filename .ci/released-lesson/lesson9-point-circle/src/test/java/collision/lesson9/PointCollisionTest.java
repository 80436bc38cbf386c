package collision.lesson9;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.testing.CasesOfStep;
import collision.kit.testing.LessonTest;
import collision.shapes.Circle;
import collision.shapes.Point;

@LessonTest
class PointCollisionTest {
  @CasesOfStep(1)
  void leftAndRight(Point point, Circle circle, boolean rightAnswer) {
    assertThat(PointCollision.collides(point, circle)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(2)
  void atAnAngle(Point point, Circle circle, boolean rightAnswer) {
    assertThat(PointCollision.collides(point, circle)).isEqualTo(rightAnswer);
  }

  @CasesOfStep(3)
  void onTheEdge(Point point, Circle circle, boolean rightAnswer) {
    assertThat(PointCollision.collides(point, circle)).isEqualTo(rightAnswer);
  }
}

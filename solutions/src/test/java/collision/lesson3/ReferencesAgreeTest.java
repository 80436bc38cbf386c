package collision.lesson3;

import static org.assertj.core.api.Assertions.assertThat;

import collision.shapes.Circle;
import collision.shapes.Rect;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** Apart from NearestPointTest, so that mutation testing relies on the lesson's cases alone. */
class ReferencesAgreeTest {
  @Test
  void bothWaysAgreeEverywhereOnAGrid() {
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

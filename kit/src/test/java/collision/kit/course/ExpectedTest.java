package collision.kit.course;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.forms.Transform;
import collision.shapes.Vector2;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ExpectedTest {
  @ParameterizedTest
  @CsvSource({
    "-10.0005, 0, ''",
    "-4, 0, points the right way but is too short",
    "-40, 0, points the right way but is too long",
    "10, 0, is backwards",
    "70, 0, points to the wrong side",
    "0, 10, points to the wrong side",
    "-6, 8, is the right length but at the wrong angle",
    "-10, 5, is at the wrong angle",
    "0, 0, goes nowhere",
    "NaN, 0, is not a number"
  })
  void aWrongVectorIsDescribed(double x, double y, String fault) {
    Expected left = NearVector.of(-10, 0);
    assertThat(left.fault(new Vector2(x, y))).startsWith(fault);
    assertThat(left.accepts(new Vector2(x, y))).isEqualTo(fault.isEmpty());
  }

  @Test
  void everyTieIsRightAndFollowsATransform() {
    Expected tie =
        NearVector.of(new Vector2(-3, 0), new Vector2(0, -3)).under(Transform.QUARTER_TURN);
    assertThat(tie.inWords()).isEqualTo("(0, -3) or (3, 0)");
    assertThat(tie.accepts(new Vector2(3, 0))).isTrue();
    assertThat(tie.accepts(new Vector2(-3, 0))).isFalse();
  }

  @Test
  void nullAndNotANumberAreNeverRight() {
    assertThat(
            List.of(
                Contact.APART,
                NearVector.of(0, 0),
                NearNumber.of(Double.POSITIVE_INFINITY),
                NearNumber.of(0)))
        .allMatch(right -> right.accepts(right.value()))
        .noneMatch(right -> right.accepts(null) || right.accepts(Double.NaN));
  }
}

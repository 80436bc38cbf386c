package collision.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ShapesTest {
  @ParameterizedTest
  @ValueSource(doubles = {Double.NaN, Double.POSITIVE_INFINITY, Double.NEGATIVE_INFINITY})
  void everyNumberMustBeFinite(double bad) {
    assertThatThrownBy(() -> new Circle(bad, 0, 1)).hasMessageStartingWith("x must be a finite");
    assertThatThrownBy(() -> new Circle(0, bad, 1)).hasMessageStartingWith("y must be a finite");
    assertThatThrownBy(() -> new Circle(0, 0, bad))
        .hasMessageStartingWith("radius must be a finite");
    assertThatThrownBy(() -> new Rect(bad, 0, 1, 1)).hasMessageStartingWith("x must be a finite");
    assertThatThrownBy(() -> new Rect(0, bad, 1, 1)).hasMessageStartingWith("y must be a finite");
    assertThatThrownBy(() -> new Rect(0, 0, bad, 1))
        .hasMessageStartingWith("width must be a finite");
    assertThatThrownBy(() -> new Rect(0, 0, 1, bad))
        .hasMessageStartingWith("height must be a finite");
  }

  @Test
  void sizesMayBeZeroButNotNegative() {
    assertThat(new Circle(-1, -2, 0).bounds()).isEqualTo(new Rect(-1, -2, 0, 0));
    assertThatThrownBy(() -> new Circle(0, 0, -1))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessage("radius must be zero or more, but was -1.0");
    assertThatThrownBy(() -> new Rect(0, 0, -1, 1)).hasMessageStartingWith("width must be zero");
    assertThatThrownBy(() -> new Rect(0, 0, 1, -1)).hasMessageStartingWith("height must be zero");
  }
}

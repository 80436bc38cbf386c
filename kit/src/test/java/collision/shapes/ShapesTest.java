package collision.shapes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import collision.kit.forms.Form;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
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

  @ParameterizedTest
  @CsvSource({
    "0 0 1 1, three corners or more",
    "0 0 4 0 1 1 0 4, has a dent",
    "0 0 4 4 4 0 0 4, crossing sides",
    "0 -10 6 8 -9 -3 9 -3 -6 8, more than once",
    "0 0 1 1 2 2, is flat",
    "0 0 4 0 4 0 0 4, this corner twice",
    "0 0 4 0 0 4 0 0, this corner twice",
    "0 0 4 0 NaN 4, must be a finite"
  })
  void aPolygonThatIsNotConvexIsRefusedByName(String numbers, String why) {
    assertThatThrownBy(() -> polygon(numbers))
        .isInstanceOf(IllegalArgumentException.class)
        .hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"0 0 4 0 4 4 0 4", "0 0 0 4 4 4 4 0", "0 0 0.1 0.3 0.3 0.9 5 0"})
  void aPolygonMayGoEitherWayAndHaveACornerOnASide(String numbers) {
    assertThat(polygon(numbers).corners()).hasSize(4).isUnmodifiable();
  }

  private static Polygon polygon(String numbers) {
    return (Polygon)
        Form.of(
                Polygon.class,
                Stream.of(numbers.split(" ")).mapToDouble(Double::parseDouble).toArray())
            .value();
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

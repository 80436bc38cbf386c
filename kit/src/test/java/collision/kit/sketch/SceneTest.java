package collision.kit.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Pair;
import collision.kit.course.Spot;
import collision.kit.drawing.View;
import collision.shapes.Circle;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.util.Optional;
import org.junit.jupiter.api.Test;

class SceneTest {
  private final Scene scene =
      new Scene(new Pair(new Circle(200, 200, 50), new Rect(400, 100, 200, 100)));

  @Test
  void aShapeIsGrabbedOnlyInsideIt() {
    assertThat(Grip.at(scene, new Spot(160, 160))).isEmpty();
    assertThat(Grip.at(scene, new Spot(399, 150))).isEmpty();
    assertThat(Grip.at(scene, new Spot(170, 170))).isPresent();
  }

  @Test
  void aDraggedShapeDoesNotJumpAndStaysOnWholeUnits() {
    drag(new Spot(170, 170), new Spot(180.3, 165));
    assertThat(scene.pair().a()).isEqualTo(new Circle(210, 195, 50));
  }

  @Test
  void aHandleResizesDownToZeroAndTheShapeCanStillBeMoved() {
    drag(new Spot(602, 202), new Spot(612, 182));
    drag(new Spot(250, 200), new Spot(0, 200));
    drag(new Spot(200, 200), new Spot(210, 200));
    assertThat(scene.pair())
        .isEqualTo(new Pair(new Circle(210, 200, 0), new Rect(400, 100, 210, 80)));
  }

  @Test
  void aShapeHiddenInsideTheOtherCanBeGrabbed() {
    scene.place(new Pair(new Circle(200, 200, 150), new Rect(180, 180, 40, 40)), View.PLAIN);
    drag(new Spot(190, 190), new Spot(195, 190));
    assertThat(scene.pair().b().x()).isEqualTo(185);
  }

  @Test
  void movingShapesStayOnTheStageAndKeepBouncing() {
    Motion motion = new Motion(scene);
    double highestLately = Layout.HEIGHT;
    for (int frame = 0; frame < 20_000; frame++) {
      motion.step(Optional.empty());
      for (Body body : scene.bodies()) {
        Rect all = new Pair(body.shape, Layout.STAGE).bounds();
        assertThat(all.width() * all.height())
            .isLessThan(Layout.STAGE.width() * Layout.HEIGHT + 1e-6);
      }
      highestLately =
          frame < 19_000 ? highestLately : Math.min(highestLately, scene.pair().a().y());
    }
    assertThat(highestLately).isLessThan(300);
  }

  @Test
  void aHeldShapeStops() {
    Shape before = scene.pair().a();
    new Motion(scene).step(Optional.of(scene.bodies().get(Scene.GREEN)));
    assertThat(scene.pair().a()).isEqualTo(before);
  }

  @Test
  void inMotionEveryCircleMeetsEveryRectangle() {
    new Motion(scene);
    assertThat(scene.questions())
        .hasSize(4 * 3)
        .startsWith(scene.pair())
        .allMatch(pair -> pair.a() instanceof Circle && pair.b() instanceof Rect);
  }

  private void drag(Spot from, Spot to) {
    Grip.at(scene, from).orElseThrow().dragTo(to);
  }
}

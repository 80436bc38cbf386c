package collision.kit.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Case;
import collision.kit.course.Pair;
import collision.kit.feedback.Outcome;
import collision.kit.live.LiveAnswer;
import collision.kit.live.Terminal;
import collision.kit.running.Typed;
import collision.shapes.Circle;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ControlsTest {
  @Test
  void theFailingCaseKeyShowsEachFailureInViewWithBothAnswers(@TempDir Path sources)
      throws IOException {
    Path file =
        Files.createDirectories(sources.resolve("collision/lesson1"))
            .resolve("CircleCollision.java");
    Files.writeString(file, Typed.answer("return false;"));
    try (LiveAnswer live =
        new LiveAnswer(
            Typed.LESSON,
            sources,
            new Terminal(new PrintStream(OutputStream.nullOutputStream())))) {
      Controls controls = new Controls(Typed.LESSON, live, false);
      live.catchUp();
      List<Pair> failing =
          live.status().verdict().orElseThrow().failures().stream()
              .map(Outcome::example)
              .distinct()
              .map(Case::shapes)
              .toList();
      for (Pair shapes : failing) {
        controls.type('f', false);
        assertThat(controls.scene().pair()).isEqualTo(shapes);
        assertThat(new Pair(controls.scene().view().pixels(shapes.bounds()), Layout.STAGE).bounds())
            .isEqualTo(Layout.STAGE);
      }
      controls.tick();
      live.catchUp();
      assertThat(new Messages(Typed.LESSON, controls, live).current())
          .extracting(Messages.Message::text)
          .singleElement()
          .asString()
          .endsWith("Right answer: true. Yours: false.");

      controls.type('r', false);
      controls.nudge(1, 0);
      assertThat(controls.scene().pair().a()).isEqualTo(new Circle(221, 300, 80));
      controls.type('m', false);
      controls.type(' ', false);
      Pair paused = controls.scene().pair();
      controls.tick();
      assertThat(controls.scene().pair()).isEqualTo(paused);
      controls.type('n', false);
      assertThat(controls.scene().pair()).isNotEqualTo(paused);
    }
  }
}

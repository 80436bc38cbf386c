package collision.kit.sketch;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.live.Session;
import collision.kit.live.Terminal;
import collision.shapes.Vector2;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WindowTest {
  private static final Lesson LESSON = Course.named("5");

  @TempDir Path temp;

  /** Each of its calls is about the reply to the one before. */
  private static final class Chain extends LessonSketch {
    private Vector2 last;

    @Override
    public void draw() {
      last = new Vector2(100, 7);
      for (int i = 0; i < 8; i++) {
        last = askForVector(last, new Vector2(0, 1));
      }
    }
  }

  @Test
  void aSavedPictureHasTheRepliesThatAWindowWouldSoonHave() throws IOException {
    Path file = temp.resolve(LESSON.answerPath());
    Files.createDirectories(file.getParent());
    Files.writeString(
        file,
        "package collision.lesson5; import collision.shapes.*; public class Bounce { "
            + LESSON.question().signature()
            + " { return new Vector2(velocity.x() + 1, velocity.y()); } }");
    Options options = new Options(temp.resolve(LESSON.id()), false, false, false);
    Terminal silent =
        new Terminal(new PrintStream(OutputStream.nullOutputStream()), Optional.empty());
    Chain sketch = new Chain();
    try (Session session = new Session(LESSON, options.sources(), options.solutions(), silent)) {
      new Window(LESSON, options, session, sketch).settledPicture();
    }
    assertThat(sketch.last).isEqualTo(new Vector2(108, 7));
  }
}

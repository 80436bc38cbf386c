package collision.kit.drawing;

import collision.kit.course.Case;
import collision.kit.course.Lesson;
import collision.kit.course.Numbers;
import collision.kit.course.Pair;
import collision.kit.feedback.Outcome;
import collision.kit.feedback.Verdict;
import collision.shapes.Rect;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import processing.core.PGraphics;

/** A case drawn to scale, in the colours that the student's answer gives it in the sketch. */
public final class CasePicture {
  /** Where a lesson's current failing case is drawn, from the lesson's folder. */
  public static final String FILE = "target/failing-case.png";

  private static final int WIDTH = 860;
  private static final int HEIGHT = 580;
  private static final Rect PLOT = new Rect(0, 92, WIDTH, 416);
  private static final Rect INSET = new Rect(590, 170, 246, 270);

  private CasePicture() {}

  /** Where {@link #update} draws a lesson's picture, or why it cannot. */
  public static String location(Path module) {
    return Picture.possible() ? module.getFileName() + "/" + FILE : Picture.IMPOSSIBLE;
  }

  /**
   * Draws the verdict's failing case in a module's folder, or removes the picture if none fails.
   */
  public static void update(Path module, Verdict verdict) throws IOException {
    Path file = module.resolve(FILE);
    Files.deleteIfExists(file);
    if (verdict.focus().isPresent() && Picture.possible()) {
      Outcome outcome = verdict.focus().orElseThrow();
      Files.createDirectories(file.getParent());
      Files.write(file, png(verdict.lesson(), outcome.example(), outcome.reply().answered()));
    }
  }

  /**
   * The picture as a PNG file.
   *
   * @param answered whether the student gave the wrong answer, rather than none
   */
  public static byte[] png(Lesson lesson, Case example, boolean answered) {
    return Picture.png(WIDTH, HEIGHT, g -> draw(g, lesson, example, answered));
  }

  private static void draw(PGraphics g, Lesson lesson, Case example, boolean answered) {
    Pair shapes = example.shapes();
    Look look = answered ? Look.of(!example.collides()) : Look.GREY;
    Rect room = new Rect(80, 160, example.closeUp().isPresent() ? 460 : 700, 296);
    Pen pen = new Pen(g, View.fitting(shapes.bounds(), room));
    pen.grid(PLOT);
    pen.shape(shapes.b(), Look.BLUE);
    pen.shape(shapes.a(), look);
    pen.origin(shapes.b(), Colours.BLUE);
    pen.origin(shapes.a(), look.colour());
    Names.draw(pen, shapes, lesson.firstName(), lesson.secondName(), look);
    CloseUp.draw(pen, example, look, INSET);

    pen.patch(new Rect(0, 0, WIDTH, PLOT.y()), Colours.PANEL);
    pen.write(example.sentence(), 24, 40, 28, Colours.INK);
    String theirs = answered ? "you returned " + !example.collides() : "your code gave no answer";
    pen.write(
        "collides should be " + example.collides() + ", but " + theirs + ".",
        24,
        73,
        22,
        Colours.AMBER);
    pen.patch(new Rect(0, PLOT.y() + PLOT.height(), WIDTH, HEIGHT), Colours.PANEL);
    pen.write(
        lesson.firstName() + " = " + Numbers.code(shapes.a()), 24, HEIGHT - 43, 22, look.colour());
    pen.write(
        lesson.secondName() + " = " + Numbers.code(shapes.b()), 24, HEIGHT - 15, 22, Colours.BLUE);
    pen.write("Each shape's x, y is marked.", 600, HEIGHT - 15, 18, Colours.FAINT);
  }
}

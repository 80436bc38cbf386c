package collision.kit.sketch;

import collision.kit.course.Lesson;
import collision.kit.course.Numbers;
import collision.kit.drawing.Colours;
import collision.kit.drawing.Guides;
import collision.kit.drawing.Look;
import collision.kit.drawing.Pen;
import collision.kit.drawing.Picture;
import collision.kit.drawing.View;
import collision.kit.live.LiveAnswer;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.concurrent.TimeUnit;
import processing.core.PApplet;
import processing.core.PGraphics;
import processing.event.KeyEvent;

/**
 * The window that every lesson shares. A lesson adds a {@code draw()} that paints its two shapes
 * between {@link #beginFrame} and {@link #endFrame}.
 *
 * <p>The student's code never runs in this process, so nothing it does can harm the window.
 */
public abstract class LessonSketch extends PApplet {
  private Lesson lesson;
  private Options options;
  private Controls controls;
  private Stage stage;
  private long second;
  private int framesBeforeSecond;

  protected LessonSketch() {}

  /** Opens the window, or does the next best thing when there is no display. */
  protected final void open() {
    try {
      Launch.start(this);
    } catch (IOException e) {
      System.out.println(
          "Could not write a picture (" + e + "). Is the lesson's folder read-only?");
      System.exit(1);
    }
  }

  final void connect(Lesson itsLesson, Options itsOptions, LiveAnswer live) {
    lesson = itsLesson;
    options = itsOptions;
    controls = new Controls(lesson, live, options.reference());
    stage = new Stage(lesson, controls, live);
  }

  /** Moves things on by one frame and draws the background. */
  protected final void beginFrame() {
    controls.tick();
    View frame = frame();
    if (frame.left() != 0 || frame.top() != 0) {
      g.background(Colours.PANEL);
    }
    g.pushMatrix();
    g.translate(frame.pixelX(0), frame.pixelY(0));
    g.scale((float) frame.scale());
    pen().clip(Layout.STAGE);
    stage.drawBehind(pen());
  }

  /** Draws the labels, the messages and the panel. */
  protected final void endFrame() {
    stage.drawInFront(pen());
    g.popMatrix();
    if (options.fps()) {
      printFrameRate();
    }
  }

  /** The first argument of collides: the shape that changes colour. */
  protected final Shape firstShape() {
    return controls.scene().pair().a();
  }

  /** The second argument of collides: the blue shape. */
  protected final Shape secondShape() {
    return controls.scene().pair().b();
  }

  /** Whether the student's check gave an answer for the shapes as they are. */
  protected final boolean answered() {
    return stage.look(Scene.GREEN) != Look.GREY;
  }

  /** Whether the student's check says that the first shape is hit. */
  protected final boolean colliding() {
    return stage.look(Scene.GREEN) == Look.RED;
  }

  protected final void drawShape(Shape shape, Look look) {
    pen().shape(shape, look);
  }

  protected final boolean guidesOn() {
    return controls.guidesOn();
  }

  protected final Guides guides() {
    return new Guides(pen(), Layout.STAGE);
  }

  @Override
  public void settings() {
    double fit =
        Math.min(
            1, Math.min(0.96 * displayWidth / Layout.WIDTH, 0.9 * displayHeight / Layout.HEIGHT));
    size((int) (Layout.WIDTH * fit), (int) (Layout.HEIGHT * fit));
    pixelDensity(displayDensity());
  }

  @Override
  public void setup() {
    surface.setTitle("Collision Course - " + lesson.title());
    surface.setResizable(true);
  }

  @Override
  public void mousePressed() {
    controls.press(frame().place(mouseX, mouseY));
  }

  @Override
  public void mouseDragged() {
    controls.drag(frame().place(mouseX, mouseY));
  }

  @Override
  public void mouseReleased() {
    controls.release();
  }

  @Override
  public void keyPressed(KeyEvent event) {
    if (key == CODED) {
      controls.nudge(
          keyCode == LEFT ? -1 : keyCode == RIGHT ? 1 : 0,
          keyCode == UP ? -1 : keyCode == DOWN ? 1 : 0);
    } else if (key == ESC) {
      key = 0; // Processing would close the window, in front of the class.
    } else if (Character.toLowerCase(key) == 's') {
      saveScreenshot();
    } else {
      controls.type(key, event.isShiftDown());
    }
  }

  /** The scene as a PNG file, drawn by the lesson's own draw(). */
  final byte[] snapshot() {
    PGraphics window = g;
    try {
      return Picture.png(
          Layout.WIDTH,
          Layout.HEIGHT,
          picture -> {
            g = picture;
            draw();
          });
    } finally {
      g = window;
    }
  }

  private void saveScreenshot() {
    String time =
        LocalDateTime.now(ZoneId.systemDefault())
            .format(DateTimeFormatter.ofPattern("yyyy-MM-dd-HHmmss-SSS"));
    Path file = options.folder().resolve("screenshots").resolve(time + ".png");
    controls.announce("");
    try {
      Files.createDirectories(file.getParent());
      Files.write(file, snapshot(), StandardOpenOption.CREATE_NEW);
      controls.announce("Saved " + options.folder().getParent().relativize(file));
      System.out.println("Saved " + file);
    } catch (IOException e) {
      controls.announce("Could not save " + file + ". Is the folder read-only?");
    }
  }

  private void printFrameRate() {
    long now = TimeUnit.NANOSECONDS.toSeconds(System.nanoTime());
    if (now != second) {
      System.out.println(
          frameCount
              - framesBeforeSecond
              + " frames a second, "
              + Numbers.code(firstShape())
              + ", "
              + Numbers.code(secondShape()));
      second = now;
      framesBeforeSecond = frameCount;
    }
  }

  /** Fits the layout into the window. */
  private View frame() {
    return View.fitting(
        new Rect(0, 0, Layout.WIDTH, Layout.HEIGHT),
        new Rect(0, 0, Math.max(1, g.width), Math.max(1, g.height)));
  }

  private Pen pen() {
    return new Pen(g, controls.scene().view());
  }
}

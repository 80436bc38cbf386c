package collision.kit.sketch;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.drawing.CasePicture;
import collision.kit.drawing.Picture;
import collision.kit.live.LiveAnswer;
import collision.kit.live.Reloader;
import collision.kit.live.Terminal;
import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.locks.LockSupport;
import processing.core.PApplet;

/** Starts a sketch in one of three ways: as a window, as a picture, or in the terminal. */
final class Launch {
  private Launch() {}

  static void start(LessonSketch sketch) throws IOException {
    Lesson lesson = Course.of(sketch.getClass());
    Options options = Options.of(sketch.getClass());
    Terminal terminal = new Terminal(System.out);
    ProcessHandle.current().parent().ifPresent(Launch::endWith);
    if (options.reference() && !Files.isDirectory(options.sources())) {
      System.out.println(
          "-Dreference needs the solutions folder, which this copy of the course does not have.\n"
              + "Leave it out to run your own answer.");
      System.exit(1);
    } else if (options.watch()) {
      watch(lesson, options, terminal);
    } else if (hasDisplay()) {
      LiveAnswer live = new LiveAnswer(lesson, options.sources(), terminal);
      sketch.connect(lesson, options, live);
      System.out.println("Opening the sketch. It follows every save; close its window to stop.");
      live.start();
      PApplet.runSketch(new String[] {"--sketch-path=" + options.folder(), lesson.title()}, sketch);
    } else {
      savePicture(sketch, lesson, options, terminal);
    }
  }

  /** Maven does not stop what it started when it is stopped itself. */
  private static void endWith(ProcessHandle parent) {
    Thread waiting =
        new Thread(
            () -> {
              parent.onExit().join();
              System.exit(0);
            });
    waiting.setDaemon(true);
    waiting.start();
  }

  private static boolean hasDisplay() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError e) {
      return false;
    }
  }

  private static void savePicture(
      LessonSketch sketch, Lesson lesson, Options options, Terminal terminal) throws IOException {
    if (!GraphicsEnvironment.isHeadless()) {
      drawInFreshJvm(sketch, options);
      return;
    }
    if (!Picture.possible()) {
      System.out.println(
          "There is no display. "
              + Picture.IMPOSSIBLE
              + "\nFor feedback on every save, add -Dwatch to the command.");
      return;
    }
    Path file = options.folder().resolve("target").resolve("sketch.png");
    try (LiveAnswer live = new LiveAnswer(lesson, options.sources(), terminal)) {
      sketch.connect(lesson, options, live);
      live.ask(List.of(lesson.opening()), Optional.empty());
      live.catchUp();
      Files.write(file, sketch.snapshot());
    }
    System.out.println(
        "\nThere is no display to open a window on, so the scene was saved as a picture:\n  "
            + file);
    System.out.println("For feedback on every save without a window, add -Dwatch to the command.");
  }

  /** A JVM that has failed to reach a display can no longer draw at all, even off screen. */
  private static void drawInFreshJvm(LessonSketch sketch, Options options) throws IOException {
    new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-Djava.awt.headless=true",
            "-Dreference=" + options.reference(),
            "-cp",
            System.getProperty("java.class.path"),
            sketch.getClass().getName())
        .inheritIO()
        .start()
        .onExit()
        .thenAccept(process -> System.exit(process.exitValue()))
        .join();
  }

  private static void watch(Lesson lesson, Options options, Terminal terminal) throws IOException {
    System.setProperty("java.awt.headless", "true");
    System.out.println(
        "Watching " + lesson.answerName() + ".java. Save it to see new feedback; Ctrl+C stops.");
    Optional<String> picture = Optional.of(CasePicture.location(options.folder()));
    try (Reloader reloader =
        new Reloader(lesson, options.sources(), status -> terminal.report(status, picture))) {
      while (!System.out.checkError()) {
        if (reloader.refresh() && !options.reference() && reloader.status().verdict().isPresent()) {
          CasePicture.update(options.folder(), reloader.status().verdict().orElseThrow());
        }
        LockSupport.parkNanos(Reloader.POLL.toNanos());
      }
    }
  }
}

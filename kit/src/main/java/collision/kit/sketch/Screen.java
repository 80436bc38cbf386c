package collision.kit.sketch;

import java.awt.AWTError;
import java.awt.GraphicsEnvironment;
import java.io.IOException;
import java.nio.file.Path;
import processing.core.PApplet;

/** What any window of the course needs from the machine that it opens on. */
public final class Screen {
  /** Room for a title bar and borders. */
  private static final int TRIM = 48;

  private static final String TILING = "_JAVA_AWT_WM_NONREPARENTING";

  private Screen() {}

  public static boolean exists() {
    try {
      return !GraphicsEnvironment.isHeadless()
          && GraphicsEnvironment.getLocalGraphicsEnvironment().getScreenDevices().length > 0;
    } catch (AWTError | LinkageError e) {
      return false;
    }
  }

  /**
   * For {@code settings()}: sizes a window, smaller if the screen needs it. Processing's own
   * displayWidth will not do, since on a scaled Windows screen it counts other pixels than size().
   */
  public static void fit(PApplet window, int width, int height) {
    java.awt.Rectangle usable =
        GraphicsEnvironment.getLocalGraphicsEnvironment().getMaximumWindowBounds();
    double fit =
        Math.min(
            1, Math.min((usable.getWidth() - TRIM) / width, (usable.getHeight() - TRIM) / height));
    window.size((int) (width * fit), (int) (height * fit), SteadyRenderer.class.getName());
    window.pixelDensity(window.displayDensity());
  }

  /** Maven does not stop what it started when it is stopped itself. */
  public static void endWithParent() {
    ProcessHandle.current()
        .parent()
        .ifPresent(
            parent -> {
              Thread waiting =
                  new Thread(() -> parent.onExit().thenRun(() -> System.exit(0)).join());
              waiting.setDaemon(true);
              waiting.start();
            });
  }

  /**
   * On a tiling Wayland desktop a Java window stays blank unless a variable was set before Java
   * started. There this starts the program again with it, and does not return.
   */
  public static void suitTheDesktop(Class<?> main) throws IOException {
    String desktop = System.getenv().getOrDefault("XDG_CURRENT_DESKTOP", "");
    if (desktop.matches("(?i).*(sway|hyprland|river|niri|wlroots|dwl).*")
        && System.getenv(TILING) == null) {
      startAgain(main, false, Boolean.getBoolean("reference"));
    }
  }

  /** A JVM that has failed to reach a display can no longer draw at all, even off screen. */
  public static void drawInFreshJvm(Class<?> main, boolean reference) throws IOException {
    startAgain(main, true, reference);
  }

  private static void startAgain(Class<?> main, boolean headless, boolean reference)
      throws IOException {
    ProcessBuilder again =
        new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.awt.headless=" + headless,
            "-Dfps=" + Boolean.getBoolean("fps"),
            "-Dreference=" + reference,
            "-cp",
            System.getProperty("java.class.path"),
            main.getName());
    again.environment().put(TILING, "1");
    again
        .inheritIO()
        .start()
        .onExit()
        .thenAccept(process -> System.exit(process.exitValue()))
        .join();
  }
}

package collision.kit.running;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/**
 * Compiles answers in memory, as the lessons' build would. The work is done by a child JVM that
 * stays warm, because there are sources on which the compiler itself hangs or runs out of memory.
 *
 * <p>One thread may use a compiler at a time.
 */
public final class AnswerCompiler implements AutoCloseable {
  private ChildJvm child;

  /** Starts the child, if it is not running, so that it warms up before it is needed. */
  public void start() {
    if (child != null && !child.isAlive()) {
      close();
    }
    if (child == null) {
      javac();
      child = new ChildJvm(CompilerProcess.class, "-Xmx192m", "-Xms64m");
    }
  }

  public Compilation compile(List<Source> sources) {
    start();
    try {
      return child.exchange(
          (out, in) -> {
            out.writeInt(sources.size());
            for (Source source : sources) {
              Wire.writeText(out, source.path());
              Wire.writeText(out, source.text());
            }
            out.flush();
            return new Compilation(Wire.readClasses(in), Wire.readText(in));
          });
    } catch (IOException e) {
      close();
      return new Compilation(
          Map.of(),
          sources.get(0).fileName()
              + ": the compiler ran out of time or memory. Simplify the code.");
    }
  }

  static JavaCompiler javac() {
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    if (javac == null) {
      throw new IllegalStateException(
          "The Java in "
              + System.getProperty("java.home")
              + " has no compiler. Install a JDK, version 17 or newer, and run this with it.");
    }
    return javac;
  }

  @Override
  public void close() {
    if (child != null) {
      child.close();
    }
    child = null;
  }
}

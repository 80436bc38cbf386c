package collision.kit.running;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;

/** The child's side of {@link AnswerCompiler}: sources come in and classes go out. */
final class CompilerProcess {
  private static final Duration TIME_LIMIT = Duration.ofSeconds(15);
  private static final List<String> OPTIONS =
      List.of("--release", "17", "-proc:none", "-g", "-nowarn");

  private final JavaCompiler javac = AnswerCompiler.javac();
  private final StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8);

  public static void main(String[] args) {
    try {
      new CompilerProcess().serve();
    } catch (IOException e) {
      // The parent has gone.
    } finally {
      Runtime.getRuntime().halt(0);
    }
  }

  private void serve() throws IOException {
    DataInputStream in = new DataInputStream(System.in);
    DataOutputStream out = new DataOutputStream(new BufferedOutputStream(System.out));
    Watchdog watchdog = new Watchdog(TIME_LIMIT, () -> Runtime.getRuntime().halt(0));
    files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    while (true) {
      List<Source> sources = new ArrayList<>();
      for (int left = in.readInt(); left > 0; left--) {
        sources.add(new Source(Wire.readText(in), Wire.readText(in)));
      }
      watchdog.begin();
      Compilation result = compile(sources);
      watchdog.end();
      Wire.writeClasses(out, result.classes());
      Wire.writeText(out, result.error());
      out.flush();
    }
  }

  private Compilation compile(List<Source> sources) throws IOException {
    List<JavaFileObject> units = sources.stream().map(Source::asFile).toList();
    Map<String, byte[]> classes = new TreeMap<>();
    DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    if (javac
        .getTask(Writer.nullWriter(), into(classes), diagnostics, OPTIONS, null, units)
        .call()) {
      return new Compilation(classes, "");
    }
    Diagnostic<? extends JavaFileObject> first =
        diagnostics.getDiagnostics().stream()
            .filter(diagnostic -> diagnostic.getKind() == Diagnostic.Kind.ERROR)
            .findFirst()
            .orElseThrow(() -> new IOException("The compiler gave up"));
    return new Compilation(
        Map.of(), describe(first, sources.get(Math.max(0, units.indexOf(first.getSource())))));
  }

  private static String describe(Diagnostic<?> error, Source source) {
    long line = Math.max(1, error.getLineNumber());
    String message =
        error.getMessage(Locale.ROOT).replaceAll("\\s*\\R\\s*", "; ").replaceAll(" +", " ");
    String code = source.text().lines().skip(line - 1).findFirst().orElse("").strip();
    return Plain.line(source.fileName() + ", line " + line + ": " + message, 240)
        + "\n    "
        + Plain.line(code, 100);
  }

  private JavaFileManager into(Map<String, byte[]> classes) {
    return new ForwardingJavaFileManager<>(files) {
      @Override
      public JavaFileObject getJavaFileForOutput(
          Location location, String name, JavaFileObject.Kind kind, FileObject sibling) {
        return new SimpleJavaFileObject(URI.create("memory:///output"), kind) {
          @Override
          public OutputStream openOutputStream() {
            return new ByteArrayOutputStream() {
              @Override
              public void close() {
                classes.put(name, toByteArray());
              }
            };
          }
        };
      }

      /** Sources are given one by one; none belongs to a folder or a module. */
      @Override
      public boolean contains(Location location, FileObject file) {
        return false;
      }
    };
  }
}

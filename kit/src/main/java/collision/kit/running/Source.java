package collision.kit.running;

import java.net.URI;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/**
 * The text of a Java file.
 *
 * @param path where it came from, with forward slashes
 */
public record Source(String path, String text) {
  /** Drops a byte order mark, which some editors write and the compiler refuses. */
  public Source {
    text = text.startsWith("\uFEFF") ? text.substring(1) : text;
  }

  public String fileName() {
    return path.substring(path.lastIndexOf('/') + 1);
  }

  /** For the compiler, which here lets a public class live in a file of any name. */
  JavaFileObject asFile() {
    String safeName = fileName().replaceAll("[^\\w.-]", "_");
    return new SimpleJavaFileObject(
        URI.create("source:///" + safeName), JavaFileObject.Kind.SOURCE) {
      @Override
      public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
      }

      @Override
      public boolean isNameCompatible(String simpleName, Kind kind) {
        return !simpleName.endsWith("-info");
      }
    };
  }
}

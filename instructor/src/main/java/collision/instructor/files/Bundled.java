package collision.instructor.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import org.apache.commons.io.IOUtils;

/** Files that travel inside the jar. */
public final class Bundled {
  private Bundled() {}

  public static byte[] bytes(String path) throws IOException {
    return IOUtils.resourceToByteArray(path, Bundled.class.getClassLoader());
  }

  public static String text(String path) throws IOException {
    return new String(bytes(path), UTF_8);
  }
}

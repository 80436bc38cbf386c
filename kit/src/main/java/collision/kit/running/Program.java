package collision.kit.running;

import java.util.Map;

/**
 * Compiled code, and the static method in it that gives the answer.
 *
 * @param classes bytecode by class name
 */
public record Program(Map<String, byte[]> classes, String className, String methodName) {
  /** The {@code collides} of the named class. */
  public static Program of(Map<String, byte[]> classes, String className) {
    return new Program(classes, className, "collides");
  }
}

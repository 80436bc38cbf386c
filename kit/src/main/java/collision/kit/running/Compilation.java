package collision.kit.running;

import java.util.Map;

/**
 * What the compiler made of some sources.
 *
 * @param classes bytecode by class name
 * @param error the first error with its file and line, or empty if there was none
 */
public record Compilation(Map<String, byte[]> classes, String error) {
  public boolean failed() {
    return !error.isEmpty();
  }
}

package collision.kit.live;

import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Verdict;
import java.util.Optional;

/**
 * Where the answer being edited stands.
 *
 * @param verdict of the last version that compiled
 * @param compileError why the latest version did not compile, or empty if it did
 * @param mistake the known mistake that is standing in for the answer, if one is
 */
public record Status(
    Optional<Verdict> verdict, String compileError, Optional<KnownMistake> mistake) {
  static final Status STARTING = new Status(Optional.empty(), "", Optional.empty());

  /** Whether the verdict is about an earlier version of the file. */
  public boolean stale() {
    return !compileError.isEmpty() && verdict.isPresent();
  }
}

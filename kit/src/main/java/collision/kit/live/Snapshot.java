package collision.kit.live;

import collision.kit.course.Call;
import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Verdict;
import collision.kit.running.CompileError;
import collision.kit.running.Reply;
import collision.kit.running.Source;
import java.util.List;
import java.util.Optional;

/**
 * All that is known of the answer at one moment. The window draws each frame from one of these.
 *
 * @param version the last version that compiled
 * @param compileError why the latest save did not compile, or empty if it did
 * @param halted why the answer has been stopped until the next save, or empty
 * @param calls the latest calls that have been answered; none if the answer cannot run
 * @param replies one for each of those
 */
public record Snapshot(
    Optional<Version> version,
    Optional<CompileError> compileError,
    String halted,
    List<Call> calls,
    List<Reply> replies,
    Optional<HitMap> map,
    boolean mapTooSlow) {
  /**
   * Code that compiled, and how it did.
   *
   * @param mistake the known mistake that is standing in for the answer, if one is
   */
  public record Version(List<Source> sources, Verdict verdict, Optional<KnownMistake> mistake) {}

  public static final Snapshot STARTING =
      new Snapshot(
          Optional.empty(), Optional.empty(), "", List.of(), List.of(), Optional.empty(), false);

  /** A new version. The old replies stay until it has given its own, so that nothing flickers. */
  Snapshot of(Version next) {
    Snapshot fresh =
        new Snapshot(
            Optional.of(next), Optional.empty(), "", calls, replies, Optional.empty(), false);
    return next.verdict().stopped().map(call -> fresh.halt(call.reply().trouble())).orElse(fresh);
  }

  Snapshot notCompiling(Optional<CompileError> error) {
    return new Snapshot(version, error, halted, calls, replies, map, mapTooSlow);
  }

  Snapshot halt(String why) {
    return new Snapshot(version, compileError, why, List.of(), List.of(), Optional.empty(), false);
  }

  Snapshot answering(List<Call> asked, List<Reply> given) {
    return new Snapshot(version, compileError, halted, asked, List.copyOf(given), map, mapTooSlow);
  }

  Snapshot mapped(Optional<HitMap> made, boolean tooSlow) {
    return new Snapshot(version, compileError, halted, calls, replies, made, tooSlow);
  }

  public Optional<Verdict> verdict() {
    return version.map(Version::verdict);
  }

  public Optional<KnownMistake> mistake() {
    return version.flatMap(Version::mistake);
  }

  /** Whether the verdict is about an earlier version of the file. */
  public boolean stale() {
    return compileError.isPresent() && version.isPresent();
  }

  /** What one of the calls returned, or null if it gave no answer. */
  public Object result(int call) {
    return call < replies.size() ? replies.get(call).value() : null;
  }
}

package collision.game.engine;

import collision.kit.running.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * The rules and the answers at one moment.
 *
 * @param rules the last version that compiled
 * @param rulesError why their latest save does not compile, or empty
 * @param lessons 1 to 8, in order
 */
public record Saved(Optional<Program> rules, String rulesError, List<Standing> lessons) {
  public Standing lesson(int number) {
    return lessons.get(number - 1);
  }

  /** Whether something has yet to be compiled for the first time. */
  public boolean checking() {
    return lessons.stream().anyMatch(lesson -> lesson.state() == Standing.State.CHECKING);
  }

  /** The first of lessons 1 to 3 that has no method to play with. */
  public Optional<Standing> missingCore() {
    return lessons.stream().limit(3).filter(lesson -> lesson.program().isEmpty()).findFirst();
  }

  Saved with(Standing changed) {
    List<Standing> all = new ArrayList<>(lessons);
    all.set(changed.number() - 1, changed);
    return new Saved(rules, rulesError, List.copyOf(all));
  }
}

package collision.kit.running;

import collision.kit.course.Pair;
import java.util.List;

/** Somebody's {@code collides}, wherever it runs. */
@FunctionalInterface
public interface Answer {
  /** One reply for each question, in order. */
  List<Reply> ask(List<Pair> questions);
}

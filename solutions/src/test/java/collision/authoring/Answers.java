package collision.authoring;

import collision.kit.course.Case;
import collision.kit.course.Lesson;
import collision.kit.running.Answer;
import collision.kit.running.Reply;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;

/** Answers to try on the lessons, run in this JVM. */
public final class Answers {
  private Answers() {}

  public static <A, B> Answer of(Class<A> first, Class<B> second, BiFunction<A, B, Object> method) {
    return of(
        arguments -> method.apply(first.cast(arguments.get(0)), second.cast(arguments.get(1))));
  }

  public static Answer of(Function<List<Object>, Object> method) {
    return calls -> calls.stream().map(call -> Reply.of(method.apply(call.arguments()))).toList();
  }

  public static Answer reference(Lesson lesson) {
    Class<?>[] types = lesson.question().opening().types().toArray(Class<?>[]::new);
    return of(
        arguments -> {
          try {
            return Class.forName(lesson.answerClass())
                .getMethod(lesson.question().method(), types)
                .invoke(null, arguments.toArray());
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  /** For each step, the lesson's own cases and so many more from its generator. */
  public static List<List<Case>> manyCases(Lesson lesson, int more) {
    return lesson.steps().stream()
        .map(step -> Stream.concat(step.cases().stream(), step.generate(7, more).stream()).toList())
        .toList();
  }
}

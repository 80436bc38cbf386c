package collision.authoring;

import collision.kit.course.Case;
import collision.kit.course.Lesson;
import collision.kit.running.Answer;
import collision.kit.running.Reply;
import collision.shapes.Shape;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.stream.Stream;

/** Answers to try on the lessons, run in this JVM. */
final class Answers {
  private Answers() {}

  static <A, B> Answer of(Class<A> first, Class<B> second, BiPredicate<A, B> check) {
    return questions ->
        questions.stream()
            .map(pair -> Reply.of(check.test(first.cast(pair.a()), second.cast(pair.b()))))
            .toList();
  }

  static Answer reference(Lesson lesson) {
    return of(
        Shape.class,
        Shape.class,
        (a, b) -> {
          try {
            return (Boolean)
                Class.forName(lesson.answerClass())
                    .getMethod("collides", a.getClass(), b.getClass())
                    .invoke(null, a, b);
          } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
          }
        });
  }

  /** The lesson's own cases and many more from its generators. */
  static List<List<Case>> manyCases(Lesson lesson) {
    return lesson.steps().stream()
        .map(step -> Stream.concat(step.cases().stream(), step.generate(7, 3000).stream()).toList())
        .toList();
  }
}

package collision.authoring;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.course.Lesson;
import collision.kit.feedback.Feedback;
import collision.kit.feedback.Verdict;
import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.Program;
import collision.kit.running.Runner;
import collision.kit.running.Source;
import collision.kit.testing.CasesOfStep;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class CheckpointsTest {
  private static final String LESSONS = "collision.kit.course.Course#lessons";
  private static final AnswerCompiler COMPILER = new AnswerCompiler();
  private static final Runner RUNNER = new Runner();

  @AfterAll
  static void stop() {
    COMPILER.close();
    RUNNER.close();
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void theStarterFailsEveryCaseAsNotStarted(Lesson lesson) {
    Verdict verdict = judge(lesson, 0);
    assertThat(verdict.failures()).hasSameSizeAs(verdict.outcomes());
    assertThat(Feedback.report(verdict, Optional.empty()))
        .contains("not started", lesson.answerPath());
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void eachCheckpointPassesUpToItsStepAndNoFurther(Lesson lesson) {
    int steps = lesson.steps().size();
    for (int checkpoint = 1; checkpoint <= steps; checkpoint++) {
      Verdict verdict = judge(lesson, checkpoint);
      assertThat(IntStream.rangeClosed(1, steps).filter(verdict::passed))
          .containsExactlyElementsOf(IntStream.rangeClosed(1, checkpoint).boxed().toList());
    }
  }

  @ParameterizedTest
  @MethodSource(LESSONS)
  void theLessonHasATestForEachStep(Lesson lesson) throws ClassNotFoundException {
    assertThat(
            Stream.of(Class.forName(lesson.answerClass() + "Test").getDeclaredMethods())
                .map(method -> method.getAnnotation(CasesOfStep.class))
                .filter(Objects::nonNull)
                .map(CasesOfStep::value))
        .containsExactlyInAnyOrderElementsOf(
            IntStream.rangeClosed(1, lesson.steps().size()).boxed().toList());
  }

  private static Verdict judge(Lesson lesson, int step) {
    Compilation compiled =
        COMPILER.compile(
            List.of(new Source(lesson.answerPath(), Checkpoints.source(lesson, step))));
    assertThat(compiled.error()).isEmpty();
    return Verdict.of(
        lesson,
        Answers.manyCases(lesson).stream().map(cases -> cases.subList(0, 400)).toList(),
        RUNNER.answerOf(Program.of(compiled.classes(), lesson.answerClass())));
  }
}

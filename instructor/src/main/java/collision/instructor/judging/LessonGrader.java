package collision.instructor.judging;

import collision.instructor.intake.AnswerFiles;
import collision.instructor.results.LessonResult;
import collision.kit.course.Lesson;
import collision.kit.feedback.Verdict;
import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.Program;
import collision.kit.running.Runner;
import java.util.Optional;
import java.util.function.Consumer;

/** Compiles and runs one answer after another, with a compiler and a runner of its own. */
final class LessonGrader implements AutoCloseable {
  private final AnswerCompiler compiler = new AnswerCompiler();
  private final Runner runner = new Runner();

  LessonGrader() {
    compiler.start();
    runner.start();
  }

  /** If the answer could be run, {@code judged} is shown the verdict. */
  LessonResult grade(Assignment.Part part, AnswerFiles files, Consumer<Verdict> judged) {
    Lesson lesson = part.lesson();
    Compilation compiled = compiler.compile(files.toCompile());
    if (compiled.failed()) {
      return LessonResult.notRun(
          lesson,
          LessonResult.Status.COMPILE_ERROR,
          "Does not compile. " + compiled.error(),
          files.asSubmitted());
    }
    Optional<String> refusal = Inspection.refusal(compiled.classes());
    if (refusal.isPresent()) {
      return LessonResult.notRun(
          lesson, LessonResult.Status.REFUSED, refusal.orElseThrow(), files.asSubmitted());
    }
    Program program = Program.of(compiled.classes(), files.className(), lesson.question());
    Verdict verdict = Verdict.of(lesson, part.cases(), runner.answerOf(program));
    if (verdict.stopped().isPresent()) {
      // That child had run other students' code. A grade is only lost in one that has not.
      verdict = Verdict.of(lesson, part.cases(), runner.answerOf(program));
    }
    judged.accept(verdict);
    return LessonResult.of(verdict, files.asSubmitted());
  }

  @Override
  public void close() {
    compiler.close();
    runner.close();
  }
}

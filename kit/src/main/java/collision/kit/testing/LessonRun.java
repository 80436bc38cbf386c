package collision.kit.testing;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.drawing.CasePicture;
import collision.kit.feedback.Feedback;
import collision.kit.feedback.Verdict;
import collision.kit.running.CodeLocation;
import collision.kit.running.Program;
import collision.kit.running.Runner;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/**
 * Feeds a lesson's cases to its tests and prints the feedback.
 *
 * <p>The answer is first tried in a child JVM, where a loop or an exit can be stopped and named.
 * The tests then call it directly, so that breakpoints work.
 */
final class LessonRun implements TestTemplateInvocationContextProvider, AfterAllCallback {
  private static final Map<Class<?>, Verdict> VERDICTS = new ConcurrentHashMap<>();

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return context.getRequiredTestMethod().isAnnotationPresent(CasesOfStep.class);
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    Verdict verdict = verdict(context);
    return verdict.inStep(StepListing.stepOf(context.getRequiredTestMethod())).stream()
        .map(outcome -> new CaseRun(verdict, outcome));
  }

  @Override
  public void afterAll(ExtensionContext context) throws IOException {
    Verdict verdict = verdict(context);
    Path module = CodeLocation.moduleOf(context.getRequiredTestClass());
    System.out.print(
        Feedback.report(verdict, verdict.focus().map(any -> CasePicture.location(module))));
    if (!verdict.passed()) {
      System.out.println(
          "\nThe [ERROR] lines below only say that tests failed. You can skip them.\n");
    }
    CasePicture.update(module, verdict);
  }

  private static Verdict verdict(ExtensionContext context) {
    return VERDICTS.computeIfAbsent(context.getRequiredTestClass(), LessonRun::judge);
  }

  private static Verdict judge(Class<?> testClass) {
    Lesson lesson = Course.of(testClass);
    try (Runner runner = new Runner()) {
      runner.start();
      Class<?> answer = Class.forName(lesson.answerClass(), false, testClass.getClassLoader());
      Program program = Program.of(classesIn(CodeLocation.of(answer)), lesson.answerClass());
      return Verdict.of(lesson, runner.answerOf(program));
    } catch (IOException | ClassNotFoundException e) {
      throw new IllegalStateException(
          "Cannot load " + lesson.answerPath() + ". Try mvn clean test.", e);
    }
  }

  private static Map<String, byte[]> classesIn(Path folder) throws IOException {
    Map<String, byte[]> classes = new HashMap<>();
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(path -> path.toString().endsWith(".class")).toList()) {
        String name = folder.relativize(file).toString().replace(File.separatorChar, '.');
        classes.put(name.substring(0, name.lastIndexOf('.')), Files.readAllBytes(file));
      }
    }
    return classes;
  }
}

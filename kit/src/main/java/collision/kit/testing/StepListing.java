package collision.kit.testing;

import collision.kit.course.Course;
import collision.kit.course.Step;
import java.lang.reflect.Method;
import java.util.Comparator;
import java.util.List;
import org.junit.jupiter.api.DisplayNameGenerator;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Lists a lesson's tests in step order and under the steps' titles. */
final class StepListing extends DisplayNameGenerator.Standard implements MethodOrderer {
  @Override
  public String generateDisplayNameForClass(Class<?> testClass) {
    return Course.of(testClass).title();
  }

  @Override
  public String generateDisplayNameForMethod(
      List<Class<?>> enclosing, Class<?> testClass, Method method) {
    List<Step> steps = Course.of(testClass).steps();
    int step = stepOf(method);
    return step <= steps.size()
        ? "Step " + step + ": " + steps.get(step - 1).title()
        : method.getName();
  }

  @Override
  public void orderMethods(MethodOrdererContext context) {
    context.getMethodDescriptors().sort(Comparator.comparingInt(test -> stepOf(test.getMethod())));
  }

  /** A test that a student adds has no step, and comes last. */
  static int stepOf(Method method) {
    CasesOfStep step = method.getAnnotation(CasesOfStep.class);
    return step == null ? Integer.MAX_VALUE : step.value();
  }
}

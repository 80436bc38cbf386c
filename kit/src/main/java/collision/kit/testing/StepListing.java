package collision.kit.testing;

import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.ClassOrderer;
import org.junit.jupiter.api.ClassOrdererContext;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.MethodOrdererContext;

/** Lists steps, and the cases in them, by the numbers in their names. A student's own come last. */
final class StepListing implements MethodOrderer, ClassOrderer {
  private static final Pattern NUMBER = Pattern.compile("(?:Step |\\d+\\.)(\\d{1,3})\\b");

  @Override
  public void orderMethods(MethodOrdererContext context) {
    context
        .getMethodDescriptors()
        .sort(
            Comparator.comparingInt(
                test ->
                    test.findAnnotation(CasesOfStep.class)
                        .map(CasesOfStep::value)
                        .orElse(number(test.getDisplayName()))));
  }

  @Override
  public void orderClasses(ClassOrdererContext context) {
    context
        .getClassDescriptors()
        .sort(Comparator.comparingInt(step -> number(step.getDisplayName())));
  }

  private static int number(String name) {
    Matcher found = NUMBER.matcher(name);
    return found.lookingAt() ? Integer.parseInt(found.group(1)) : Integer.MAX_VALUE;
  }
}

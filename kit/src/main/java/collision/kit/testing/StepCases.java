package collision.kit.testing;

import collision.kit.course.Case;
import collision.kit.course.Course;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContextProvider;

/** Feeds a step's cases to a {@link CasesOfStep} test. */
final class StepCases implements TestTemplateInvocationContextProvider {
  private record One(int step, int number, Case example)
      implements TestTemplateInvocationContext, ParameterResolver {
    @Override
    public String getDisplayName(int index) {
      return CaseNames.of(step, number, example);
    }

    @Override
    public List<Extension> getAdditionalExtensions() {
      return List.of(this);
    }

    @Override
    public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
      return parameter.getIndex() <= example.call().forms().size();
    }

    @Override
    public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
      List<Object> arguments = example.call().arguments();
      int index = parameter.getIndex();
      return index < arguments.size() ? arguments.get(index) : example.expected().value();
    }
  }

  @Override
  public boolean supportsTestTemplate(ExtensionContext context) {
    return true;
  }

  @Override
  public Stream<TestTemplateInvocationContext> provideTestTemplateInvocationContexts(
      ExtensionContext context) {
    int step = context.getRequiredTestMethod().getAnnotation(CasesOfStep.class).value();
    List<Case> cases = Course.of(context.getRequiredTestClass()).steps().get(step - 1).cases();
    return IntStream.range(0, cases.size()).mapToObj(i -> new One(step, i + 1, cases.get(i)));
  }
}

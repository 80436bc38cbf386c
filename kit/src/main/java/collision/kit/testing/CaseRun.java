package collision.kit.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.kit.course.Case;
import collision.kit.feedback.Feedback;
import collision.kit.feedback.Outcome;
import collision.kit.feedback.Verdict;
import collision.kit.running.Reply;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.Method;
import java.util.List;
import org.junit.jupiter.api.extension.Extension;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.InvocationInterceptor;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;
import org.junit.jupiter.api.extension.ReflectiveInvocationContext;
import org.junit.jupiter.api.extension.TestTemplateInvocationContext;

/** One case as one JUnit test. */
record CaseRun(Verdict verdict, Outcome outcome)
    implements TestTemplateInvocationContext, ParameterResolver, InvocationInterceptor {
  /** A failure that the lesson's feedback has explained. */
  static final class Explained extends AssertionError {
    private static final long serialVersionUID = 1;

    Explained(String message, Throwable cause) {
      super(message, cause);
    }
  }

  @Override
  public String getDisplayName(int number) {
    return number + ". " + outcome.example().sentence();
  }

  @Override
  public List<Extension> getAdditionalExtensions() {
    return List.of(this);
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getIndex() < 3;
  }

  @Override
  public Object resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Case example = outcome.example();
    return List.of(example.shapes().a(), example.shapes().b(), example.collides())
        .get(parameter.getIndex());
  }

  @Override
  public void interceptTestTemplateMethod(
      Invocation<Void> test, ReflectiveInvocationContext<Method> call, ExtensionContext context)
      throws Throwable {
    Reply.Kind kind = outcome.reply().kind();
    if (kind == Reply.Kind.STOPPED || kind == Reply.Kind.NOT_ASKED) {
      test.skip(); // Here nothing could stop it.
      throw explained(null);
    }
    try {
      silently(test);
    } catch (Throwable failure) {
      throw outcome.passed() ? inconsistent(failure) : explained(failure);
    }
    if (!outcome.passed()) {
      throw explained(null);
    }
  }

  /** The feedback shows what one call printed; every call's printing would bury it. */
  private static void silently(Invocation<Void> test) throws Throwable {
    PrintStream out = System.out;
    PrintStream err = System.err;
    InputStream in = System.in;
    try (PrintStream nowhere = new PrintStream(OutputStream.nullOutputStream(), false, UTF_8)) {
      System.setOut(nowhere);
      System.setErr(nowhere);
      System.setIn(InputStream.nullInputStream());
      test.proceed();
    } finally {
      System.setOut(out);
      System.setErr(err);
      System.setIn(in);
    }
  }

  private Explained explained(Throwable cause) {
    String message = Feedback.describe(outcome) + "\n\n" + verdict.advice();
    return new Explained(message.strip() + "\n\nEdit " + verdict.lesson().answerPath(), cause);
  }

  private AssertionError inconsistent(Throwable cause) {
    return new AssertionError(
        outcome.example().shapes().call()
            + " was right once and wrong the next time. Does it use a random number, or a field"
            + " that changes?",
        cause);
  }
}

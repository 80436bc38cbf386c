package collision.kit.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.TestTemplate;
import org.junit.jupiter.api.extension.ExtendWith;

/**
 * Runs a test once for each case of a step, passing it the arguments and the right answer. It is
 * for lessons written by the first release's guide; the course's own tests spell their cases out.
 */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
@TestTemplate
@ExtendWith(StepCases.class)
public @interface CasesOfStep {
  /** The step's number, counting from 1. */
  int value();
}

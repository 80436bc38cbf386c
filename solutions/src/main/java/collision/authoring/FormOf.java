package collision.authoring;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;

/** Marks a relative of a known mistake, which behaves differently but deserves the same advice. */
@Target(ElementType.METHOD)
@Retention(RetentionPolicy.RUNTIME)
public @interface FormOf {
  /** The name of the method that carries the {@link Mistake}. */
  String value();
}

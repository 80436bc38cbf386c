package collision.kit.course;

import collision.shapes.Shape;
import java.util.List;
import java.util.Locale;

/**
 * Everything that the tests, the sketch and the grader know about a lesson.
 *
 * <p>Each lesson is a subclass listed in {@code META-INF/services}.
 */
public abstract class Lesson {
  private final String id;
  private final String title;
  private final String answerClass;
  private final Pair opening;
  private final List<Step> steps;

  /**
   * Describes a lesson.
   *
   * @param id the lesson's folder, such as {@code lesson1-circles}
   * @param answerClass the full name of the class that the student writes
   * @param opening the shapes the sketch opens with; their types are the parameters of collides
   */
  protected Lesson(String id, String title, String answerClass, Pair opening, Step... steps) {
    this.id = id;
    this.title = title;
    this.answerClass = answerClass;
    this.opening = opening;
    this.steps = List.of(steps);
  }

  public String id() {
    return id;
  }

  /** Such as "Lesson 1: two circles". */
  public String title() {
    return title;
  }

  public String answerClass() {
    return answerClass;
  }

  public Pair opening() {
    return opening;
  }

  public List<Step> steps() {
    return steps;
  }

  /** Whether this lies past the core course, so that it is only tested or graded when asked for. */
  public boolean goingFurther() {
    return false;
  }

  String answerPackage() {
    return answerClass.substring(0, answerClass.lastIndexOf('.'));
  }

  /** The answer's class name without its package. */
  public String answerName() {
    return answerClass.substring(answerClass.lastIndexOf('.') + 1);
  }

  /** The class in {@code solutions} that holds the known mistakes, each as a static method. */
  public String mistakesClass() {
    return answerPackage() + ".Mistakes";
  }

  /** The file a student edits, from the course's top folder. */
  public String answerPath() {
    return id + "/src/main/java/" + answerClass.replace('.', '/') + ".java";
  }

  /** What the first parameter of collides is called. */
  public String firstName() {
    return opening.swappable() ? "a" : lowerCaseType(opening.a());
  }

  /** What the second parameter of collides is called. */
  public String secondName() {
    return opening.swappable() ? "b" : lowerCaseType(opening.b());
  }

  private static String lowerCaseType(Shape shape) {
    return shape.getClass().getSimpleName().toLowerCase(Locale.ROOT);
  }

  @Override
  public String toString() {
    return id;
  }
}

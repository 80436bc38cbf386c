package collision.instructor.intake;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import java.util.List;

/**
 * The method by which a lesson's answer is known, whatever its class is called.
 *
 * @param parameters the types' names, without their package
 */
record Sought(Lesson lesson, String method, List<String> parameters) {
  static final List<Sought> ALL = Course.lessons().stream().map(Sought::of).toList();

  static Sought of(Lesson lesson) {
    return new Sought(
        lesson,
        lesson.question().method(),
        lesson.question().opening().types().stream().map(Class::getSimpleName).toList());
  }

  String className() {
    return lesson.answerName();
  }
}

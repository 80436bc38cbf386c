package collision.kit.running;

import collision.kit.course.Course;
import collision.kit.course.Lesson;

/** Lesson 1's file as a student might type it. */
public final class Typed {
  public static final Lesson LESSON = Course.named("1");

  private Typed() {}

  /** The body lands on line 5. */
  public static String answer(String body) {
    return """
    package collision.lesson1;
    import collision.shapes.*; import java.util.*;
    public class CircleCollision { static int calls; static List<Object> kept = new ArrayList<>();
      public static boolean collides(Circle a, Circle b) {
        %s
      }
    }
    """
        .formatted(body);
  }
}

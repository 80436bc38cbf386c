package collision.kit.lessons;

import collision.kit.course.Case;
import collision.kit.course.Contact;

/** Words for generated cases. */
final class Sentences {
  private Sentences() {}

  /** A case with a plain overlap or a plain gap. */
  static Case clear(String where, boolean collides, Object a, Object b) {
    return collides
        ? Case.overlapping(where + ", overlapping", a, b)
        : Case.apart(where + ", with a gap", a, b);
  }

  /** The sentence of a close call. */
  static String close(String where, Contact contact) {
    return where
        + switch (contact) {
          case APART -> ", with a tiny gap";
          case TOUCHING -> ", just touching";
          case OVERLAPPING -> ", overlapping by a sliver";
        };
  }
}

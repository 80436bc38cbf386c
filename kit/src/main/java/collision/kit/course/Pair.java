package collision.kit.course;

/** The two shapes that a yes-or-no lesson's sketch opens with. */
public record Pair(Object a, Object b) {}

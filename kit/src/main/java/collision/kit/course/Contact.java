package collision.kit.course;

/** How two shapes meet. */
public enum Contact {
  APART,
  TOUCHING,
  OVERLAPPING
}

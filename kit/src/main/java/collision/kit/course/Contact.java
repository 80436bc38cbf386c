package collision.kit.course;

/** How two shapes meet, which is the right answer to a yes-or-no case. */
public enum Contact implements Expected {
  APART,
  TOUCHING,
  OVERLAPPING;

  @Override
  public Boolean value() {
    return this != APART;
  }

  @Override
  public boolean accepts(Object got) {
    return value().equals(got);
  }
}

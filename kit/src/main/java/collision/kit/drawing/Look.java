package collision.kit.drawing;

/** How a shape is painted. Red is also striped, so that it does not rely on colour. */
public enum Look {
  BLUE(Colours.BLUE),
  GREEN(Colours.GREEN),
  RED(Colours.RED),
  GREY(Colours.FAINT),
  /** For a lesson whose answer is no yes or no. */
  DARK(Colours.INK),
  /** For an answer that is known to be wrong. */
  WRONG(Colours.AMBER);

  private final int colour;

  Look(int colour) {
    this.colour = colour;
  }

  public static Look of(boolean collides) {
    return collides ? RED : GREEN;
  }

  /** The look that a result gives the first argument. Null is no answer. */
  public static Look ofResult(Object result) {
    if (result instanceof Boolean collides) {
      return of(collides);
    }
    return result == null ? GREY : DARK;
  }

  public int colour() {
    return colour;
  }
}

package collision.kit.drawing;

/** How a shape is painted. Red is also striped, so that it does not rely on colour. */
public enum Look {
  BLUE(Colours.BLUE),
  GREEN(Colours.GREEN),
  RED(Colours.RED),
  GREY(Colours.FAINT);

  private final int colour;

  Look(int colour) {
    this.colour = colour;
  }

  public static Look of(boolean collides) {
    return collides ? RED : GREEN;
  }

  public int colour() {
    return colour;
  }
}

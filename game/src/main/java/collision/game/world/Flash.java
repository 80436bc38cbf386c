package collision.game.world;

import java.io.Serializable;

/**
 * Something that happened at x, y, for the window to make a fuss of.
 *
 * @param colour as 0xRRGGBB
 * @param words to float upwards, or empty
 * @param frame when it happened
 */
public record Flash(Kind kind, double x, double y, int colour, String words, int frame)
    implements Serializable {
  /** How long one lasts. */
  public static final int FRAMES = 45;

  static final int MOST = 40;

  /** How it looks. */
  public enum Kind {
    /** The ball's outline, left where it turned round. */
    BOUNCE,
    SPARKS,
    SHATTER,
    WORDS
  }
}

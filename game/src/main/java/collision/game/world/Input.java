package collision.game.world;

import java.io.Serializable;

/**
 * What the player did in one frame.
 *
 * @param paddleX where they want the middle of the paddle
 */
public record Input(double paddleX, Key key) implements Serializable {
  /** The keys that the rules hear about. */
  public enum Key {
    NONE,
    SERVE,
    RESTART,
    NEXT_LEVEL
  }
}

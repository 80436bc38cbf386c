package collision.game.world;

/** What the game is waiting for. */
public enum Phase {
  /** The ball sits on the paddle. */
  READY,
  PLAYING,
  CLEARED,
  LOST,
  WON
}

package collision.game.world;

import java.io.Serializable;
import java.util.List;

/**
 * How a level starts.
 *
 * @param speed the ball's, in pixels a frame
 * @param kick its speed just after the paddle, if that is more
 * @param picture one character for each thing, as Levels explains
 */
public record Level(String name, double speed, double kick, String picture, List<Rail> rails)
    implements Serializable {}

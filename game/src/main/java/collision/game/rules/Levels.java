package collision.game.rules;

import collision.game.world.Brick;
import collision.game.world.Bumper;
import collision.game.world.Level;
import collision.game.world.Peg;
import collision.game.world.Rail;
import collision.game.world.Spinner;
import collision.game.world.World;
import java.util.List;

/**
 * The levels. Change the one you are playing and save, and it starts again as you drew it.
 *
 * <p>A picture is 15 characters wide. The letters r o y g c b p are bricks from red to purple, and
 * as capitals they take two hits. # is steel, @ a bumper, : a peg, and a digit from 3 to 8 is a
 * turning brick with that many corners. Anything else is empty.
 */
public final class Levels {
  private static final String LETTERS = "roygcbp";
  private static final int[] COLOURS = {
    0xFF4D6D, 0xFF9233, 0xFFD43B, 0x4ADE80, 0x22D3EE, 0x5B8CFF, 0xB57BFF
  };

  static final Level RAINBOW =
      new Level(
          "Rainbow",
          6.5,
          0,
          """
          ...............
          ...............
          .....rrrrr.....
          ...rrooooorr...
          ..rooyyyyyoor..
          .royygggggyyor.
          .oygcc...ccgyo.
          .ygc.......cgy.
          ...............
          ...............
          ...............
          ....@.....@....
          """,
          List.of(new Rail(50, 400, 150, 480), new Rail(830, 400, 730, 480)));

  static final Level INVADER =
      new Level(
          "Invader",
          7,
          0,
          """
          ...............
          ....p.....p....
          .....p...p.....
          ....bbbbbbb....
          ...ccYcccYcc...
          ..ggggggggggg..
          ..g.ggggggg.g..
          ..y.y.....y.y..
          .....oo.oo.....
          ...............
          ...............
          ..@..#...#..@..
          """,
          List.of());

  static final Level PINBALL =
      new Level(
          "Pinball",
          7,
          0,
          """
          ...............
          .......r.......
          .pp...oOo...pp.
          .bb..yyYyy..bb.
          .cc.gggGggg.cc.
          .gg..ccCcc..gg.
          ......bBb......
          .......p.......
          ...............
          ....@.....@....
          """,
          List.of(
              new Rail(60, 330, 190, 440),
              new Rail(820, 330, 690, 440),
              new Rail(310, 450, 390, 380),
              new Rail(570, 450, 490, 380)));

  static final Level CANNON =
      new Level(
          "Cannon",
          7,
          42,
          """
          ...............
          ...rrr...rrr...
          ..rRRRr.rRRRr..
          ...ooooooooo...
          .....yyyyy.....
          .......g.......
          ...............
          ...............
          ...............
          ...............
          ...............
          .:.:.:.:.:.:.:.
          ...............
          ..:.:.:.:.:.:..
          ...............
          .:.:.:.:.:.:.:.
          """,
          List.of());

  static final Level WINDMILLS =
      new Level(
          "Windmills",
          7.5,
          0,
          """
          ...............
          ..ppppPPPpppp..
          ..bbbbBBBbbbb..
          ...............
          ...............
          .c.3.c.6.c.3.c.
          ...............
          ...............
          ..gggg...gggg..
          .......@.......
          ...............
          ..4..5...5..4..
          ...............
          ...............
          .....:.:.:.....
          """,
          List.of(new Rail(50, 420, 150, 490), new Rail(830, 420, 730, 490)));

  public static final List<Level> ALL = List.of(RAINBOW, INVADER, PINBALL, CANNON, WINDMILLS);

  private Levels() {}

  static void build(Level level, World world) {
    world.clear();
    world.level = level;
    world.rails.addAll(level.rails());
    List<String> rows = level.picture().lines().toList();
    for (int row = 0; row < rows.size(); row++) {
      for (int column = 0; column < rows.get(row).length(); column++) {
        double x = 48 + column * Brick.WIDTH;
        double y = 44 + row * Brick.HEIGHT;
        place(rows.get(row).charAt(column), x, y, world);
      }
    }
  }

  private static void place(char symbol, double x, double y, World world) {
    int colour = LETTERS.indexOf(Character.toLowerCase(symbol));
    if (colour >= 0) {
      world.bricks.add(new Brick(x, y, COLOURS[colour], Character.isUpperCase(symbol) ? 2 : 1));
    } else if (symbol == '#') {
      world.bricks.add(new Brick(x, y, 0x94A3B8, Brick.STEEL));
    } else if (symbol == '@') {
      world.bumpers.add(new Bumper(x, y));
    } else if (symbol == ':') {
      world.pegs.add(new Peg(x, y));
    } else if (symbol >= '3' && symbol <= '8') {
      world.spinners.add(new Spinner(x, y, symbol - '0', COLOURS[symbol - '3']));
    }
  }
}

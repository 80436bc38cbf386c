package collision.kit.live;

import collision.kit.course.Numbers;
import collision.kit.course.Pair;
import collision.kit.drawing.View;
import collision.kit.running.Reply;
import collision.shapes.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Iterator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/**
 * Everywhere the moving shape could be, shaded by what an answer says there.
 *
 * @param strips the shaded parts, in pixels
 */
public record HitMap(Request request, List<Strip> strips) {
  /**
   * What a map depends on.
   *
   * @param shapes the moving shape, placed at 0, 0 since only its size matters, and the fixed one
   * @param area the pixels to cover, from 0, 0
   */
  public record Request(Pair shapes, View view, Rect area) {
    public Request {
      shapes = new Pair(Numbers.movedTo(shapes.a(), 0, 0), shapes.b());
    }
  }

  /** What one position is shaded as. The last two need a right answer to compare with. */
  public enum Shade {
    NONE,
    HIT,
    THREW,
    FALSE_HIT,
    MISSED_HIT;

    static Shade of(Reply said, Reply right) {
      if (said.is(true)) {
        return right.is(true) ? HIT : FALSE_HIT;
      }
      if (said.is(false)) {
        return right.is(true) ? MISSED_HIT : NONE;
      }
      return said.kind() == Reply.Kind.THREW ? THREW : NONE;
    }
  }

  /** A stretch of one shade. */
  public record Strip(Rect pixels, Shade shade) {}

  /** The area is sampled in blocks, and blocks on a border between shades again in finer cells. */
  private static final int BLOCK = 8;

  private static final int CELL = 2;
  private static final int CELLS = BLOCK / CELL;

  private record Cell(int column, int row) {}

  /** Makes the map, given a way to shade many pairs of shapes at once. */
  static HitMap of(Request request, Function<List<Pair>, List<Shade>> shader) {
    int columns = (int) Math.ceil(request.area().width() / BLOCK);
    int rows = (int) Math.ceil(request.area().height() / BLOCK);
    List<Cell> blocks = cells(0, 0, columns, rows);
    List<Shade> coarse = shader.apply(questions(request, blocks, BLOCK));

    Shade[][] shades = new Shade[rows * CELLS][columns * CELLS];
    List<Cell> border = new ArrayList<>();
    for (Cell block : blocks) {
      Shade shade = coarse.get(block.row * columns + block.column);
      for (int row = block.row * CELLS; row < (block.row + 1) * CELLS; row++) {
        Arrays.fill(shades[row], block.column * CELLS, (block.column + 1) * CELLS, shade);
      }
      if (onBorder(block, coarse, columns, rows)) {
        border.addAll(cells(block.column * CELLS, block.row * CELLS, CELLS, CELLS));
      }
    }
    Iterator<Shade> fine = shader.apply(questions(request, border, CELL)).iterator();
    border.forEach(cell -> shades[cell.row][cell.column] = fine.next());
    return new HitMap(request, strips(shades));
  }

  private static boolean onBorder(Cell block, List<Shade> coarse, int columns, int rows) {
    Shade shade = coarse.get(block.row * columns + block.column);
    for (int row = Math.max(0, block.row - 1); row <= Math.min(rows - 1, block.row + 1); row++) {
      for (int column = Math.max(0, block.column - 1);
          column <= Math.min(columns - 1, block.column + 1);
          column++) {
        if (coarse.get(row * columns + column) != shade) {
          return true;
        }
      }
    }
    return false;
  }

  private static List<Cell> cells(int left, int top, int columns, int rows) {
    return IntStream.range(0, columns * rows)
        .mapToObj(i -> new Cell(left + i % columns, top + i / columns))
        .toList();
  }

  private static List<Pair> questions(Request request, List<Cell> cells, int size) {
    return cells.stream()
        .map(cell -> request.view().place((cell.column + 0.5) * size, (cell.row + 0.5) * size))
        .map(
            at ->
                new Pair(
                    Numbers.movedTo(request.shapes().a(), at.x(), at.y()), request.shapes().b()))
        .toList();
  }

  private static List<Strip> strips(Shade[][] shades) {
    List<Strip> strips = new ArrayList<>();
    for (int row = 0; row < shades.length; row++) {
      Shade[] line = shades[row];
      int start = 0;
      for (int end = 1; end <= line.length; end++) {
        if (end == line.length || line[end] != line[start]) {
          if (line[start] != Shade.NONE) {
            strips.add(
                new Strip(
                    new Rect(start * CELL, row * CELL, (end - start) * CELL, CELL), line[start]));
          }
          start = end;
        }
      }
    }
    return strips;
  }
}

package collision.kit.course;

import collision.kit.forms.Transform;
import java.util.List;
import java.util.Random;

/**
 * Seeded choices for generated cases; the same seed gives the same cases on every JDK.
 *
 * <p>Every number is a multiple of a quarter, so that sums and squares are exact even as floats and
 * all right answers agree about a touch.
 */
public final class Dice {
  /** A direction with whole-number sides: going {@code length} moves by exactly dx and dy. */
  public record Slope(int dx, int dy, int length) {}

  private static final List<Slope> SLOPES =
      List.of(
          new Slope(3, 4, 5), new Slope(5, 12, 13), new Slope(8, 15, 17), new Slope(20, 21, 29));

  private final Random random;

  public Dice(long seed) {
    random = new Random(seed);
  }

  /** A whole number from low to high, both included. */
  public int between(int low, int high) {
    return low + random.nextInt(high - low + 1);
  }

  public boolean oneIn(int chances) {
    return random.nextInt(chances) == 0;
  }

  /** A direction down and to the right. */
  public Slope slope() {
    return SLOPES.get(random.nextInt(SLOPES.size()));
  }

  /** For a hit, a touch (mostly) or an overlap; for a miss, a gap. */
  public Contact closeContact(boolean collides) {
    if (!collides) {
      return Contact.APART;
    }
    return oneIn(4) ? Contact.OVERLAPPING : Contact.TOUCHING;
  }

  /** The gap of a close call: none for a touch, and below zero for an overlap. */
  public double narrowGap(Contact contact) {
    return switch (contact) {
      case APART -> between(1, 3) / 4.0;
      case TOUCHING -> 0;
      case OVERLAPPING -> between(1, 3) / -4.0;
    };
  }

  /** Puts a case somewhere else, perhaps reflected in some of the given mirrors. */
  public Case scatter(Case original, Mirror... mirrors) {
    Case result = original;
    for (Mirror mirror : mirrors) {
      if (oneIn(2)) {
        result = result.under(mirror.transform());
      }
    }
    if (result.swappable() && mirrors.length > 0 && oneIn(2)) {
      result = result.swapped();
    }
    double dx = between(-200, 400) + (oneIn(3) ? 0.5 : 0);
    double dy = between(-200, 400) + (oneIn(3) ? 0.25 : 0);
    return result.under(Transform.slide(dx, dy));
  }
}

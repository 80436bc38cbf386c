package collision.kit.drawing;

/** The course's colours. Dark on light reads best on a projector in a lit room. */
public final class Colours {
  public static final int PAPER = 0xFFFFFFFF;
  public static final int PANEL = 0xFFF1F5F9;
  public static final int GRID = 0xFFE2E8F0;
  public static final int FAINT = 0xFF64748B;
  public static final int INK = 0xFF0F172A;
  public static final int BLUE = 0xFF1D4ED8;
  public static final int GREEN = 0xFF15803D;
  public static final int RED = 0xFFDC2626;
  public static final int AMBER = 0xFFB45309;

  /** A highlighter's yellow. */
  public static final int MARKER = 0xFFFEF08A;

  /** The student's own values. */
  public static final int VIOLET = 0xFF6D28D9;

  /** Code that did not run. */
  public static final int UNUSED = 0xFF94A3B8;

  private Colours() {}
}

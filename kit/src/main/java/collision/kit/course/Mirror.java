package collision.kit.course;

import collision.kit.forms.Transform;
import collision.shapes.Rect;

/** The three reflections. Together they turn any side or corner into any other. */
public enum Mirror {
  LEFT_RIGHT,
  UP_DOWN,
  /** Exchanges x with y, and width with height. */
  DIAGONAL;

  public Transform transform() {
    return switch (this) {
      case LEFT_RIGHT -> new Transform(-1, 0, 0, 1, 0, 0);
      case UP_DOWN -> new Transform(1, 0, 0, -1, 0, 0);
      case DIAGONAL -> new Transform(0, 1, 1, 0, 0, 0);
    };
  }

  /** For {@link Case#changed}. */
  public Rect reflect(Rect box) {
    return transform().of(box);
  }
}

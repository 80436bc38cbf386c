package collision.kit.course;

import collision.shapes.Rect;

/** The three reflections. Together they turn any side or corner into any other. */
public enum Mirror {
  LEFT_RIGHT,
  UP_DOWN,
  /** Exchanges x with y, and width with height. */
  DIAGONAL;

  public Rect reflect(Rect box) {
    return switch (this) {
      case LEFT_RIGHT -> new Rect(0 - box.x() - box.width(), box.y(), box.width(), box.height());
      case UP_DOWN -> new Rect(box.x(), 0 - box.y() - box.height(), box.width(), box.height());
      case DIAGONAL -> new Rect(box.y(), box.x(), box.height(), box.width());
    };
  }
}

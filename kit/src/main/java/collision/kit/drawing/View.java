package collision.kit.drawing;

import collision.kit.forms.Spot;
import collision.shapes.Rect;
import java.awt.geom.AffineTransform;

/**
 * Which part of the plane is in sight, and how large.
 *
 * @param scale pixels for each unit
 * @param left the x that is at the picture's left edge
 * @param top the y that is at the picture's top edge
 */
public record View(double scale, double left, double top) {
  public static final View PLAIN = new View(1, 0, 0);

  /** The view that makes part of the plane fill part of the picture. */
  public static View fitting(Rect wanted, Rect pixels) {
    double scale = Math.min(pixels.width() / wanted.width(), pixels.height() / wanted.height());
    return centred(
        Spot.centreOf(wanted), Double.isFinite(scale) ? scale : 1, Spot.centreOf(pixels));
  }

  static View centred(Spot place, double scale, Spot pixel) {
    return new View(scale, place.x() - pixel.x() / scale, place.y() - pixel.y() / scale);
  }

  public float pixelX(double x) {
    return (float) ((x - left) * scale);
  }

  public float pixelY(double y) {
    return (float) ((y - top) * scale);
  }

  public Rect pixels(Rect box) {
    return new Rect(pixelX(box.x()), pixelY(box.y()), box.width() * scale, box.height() * scale);
  }

  public java.awt.Shape pixels(java.awt.Shape outline) {
    return new AffineTransform(scale, 0, 0, scale, -left * scale, -top * scale)
        .createTransformedShape(outline);
  }

  public Spot place(double pixelX, double pixelY) {
    return new Spot(left + pixelX / scale, top + pixelY / scale);
  }
}

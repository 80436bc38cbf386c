package collision.kit.drawing;

import collision.kit.course.Numbers;
import collision.kit.course.Spot;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.util.stream.DoubleStream;
import processing.core.PConstants;
import processing.core.PGraphics;

/** Draws shapes and marks, given in the plane's units, on a window or a picture. */
public record Pen(PGraphics g, View view) {
  private static final int STRIPE_SPACING = 16;
  private static final int LABEL_SIZE = 22;

  /** Grid lines with their coordinates, across part of the picture. */
  public void grid(Rect area) {
    double spacing = gridSpacing();
    float left = (float) area.x();
    float top = (float) area.y();
    float right = (float) (area.x() + area.width());
    float bottom = (float) (area.y() + area.height());
    Spot start = view.place(left, top);
    g.noStroke();
    g.textSize(15);
    g.textAlign(PConstants.LEFT, PConstants.TOP);
    for (long i = (long) Math.ceil(start.x() / spacing);
        view.pixelX(i * spacing) < right - 30;
        i++) {
      gridLine(Math.round(view.pixelX(i * spacing)), top, 1, bottom - top, i * spacing);
    }
    for (long i = (long) Math.ceil(start.y() / spacing);
        view.pixelY(i * spacing) < bottom - 20;
        i++) {
      int y = Math.round(view.pixelY(i * spacing));
      // The top row of numbers belongs to x.
      if (y > top + 20) {
        gridLine(left, y, right - left, 1, i * spacing);
      }
    }
  }

  private void gridLine(float x, float y, float width, float height, double value) {
    g.fill(Colours.FAINT, 44);
    g.rect(x, y, width, height);
    g.fill(Colours.FAINT);
    g.text(Numbers.text(Math.round(value * 1000) / 1000.0), x + 4, y + 4);
  }

  /** The smallest of 1, 2, 5, 10 and so on that keeps lines 70 pixels apart. */
  private double gridSpacing() {
    double least = 70 / view.scale();
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    return DoubleStream.of(1, 2, 5, 10)
        .map(n -> n * power)
        .filter(n -> n >= least)
        .findFirst()
        .orElse(least);
  }

  /** A rectangle is drawn square and any other shape round; one with no size is a dot. */
  public void shape(Shape shape, Look look) {
    Rect box = view.pixels(shape.bounds());
    if (box.width() == 0 && box.height() == 0) {
      g.noStroke();
      g.fill(look.colour());
      g.circle((float) box.x(), (float) box.y(), 14);
      return;
    }
    g.stroke(look.colour());
    g.strokeWeight(3);
    g.fill(look.colour(), 84);
    if (shape instanceof Rect) {
      g.rect((float) box.x(), (float) box.y(), (float) box.width(), (float) box.height());
    } else {
      Spot centre = Spot.centreOf(box);
      g.circle((float) centre.x(), (float) centre.y(), (float) box.width());
    }
    if (look == Look.RED) {
      g.strokeWeight(2);
      stripes(box, shape instanceof Rect);
    }
  }

  /** Each stripe is the part of a line x + y = sum that lies in the shape. */
  private void stripes(Rect box, boolean square) {
    Spot centre = Spot.centreOf(box);
    double halfWidth = box.width() / 2;
    double halfHeight = box.height() / 2;
    int each = (int) ((halfWidth + halfHeight) / STRIPE_SPACING);
    for (int i = -each; i <= each; i++) {
      double sum = (double) i * STRIPE_SPACING;
      double half = Math.sqrt(halfWidth * halfWidth / 2 - sum * sum / 4);
      double from = square ? Math.max(-halfWidth, sum - halfHeight) : sum / 2 - half;
      double to = square ? Math.min(halfWidth, sum + halfHeight) : sum / 2 + half;
      if (from < to) {
        g.line(
            (float) (centre.x() + from),
            (float) (centre.y() + sum - from),
            (float) (centre.x() + to),
            (float) (centre.y() + sum - to));
      }
    }
  }

  public void line(double x1, double y1, double x2, double y2, int colour, float weight) {
    g.stroke(colour);
    g.strokeWeight(weight);
    g.line(view.pixelX(x1), view.pixelY(y1), view.pixelX(x2), view.pixelY(y2));
  }

  public void dot(double x, double y, int colour) {
    g.stroke(Colours.PAPER);
    g.strokeWeight(2);
    g.fill(colour);
    g.circle(view.pixelX(x), view.pixelY(y), 12);
  }

  /** Marks a shape's x, y. A rectangle's mark stays inside its corner, so it cannot hide a gap. */
  public void origin(Shape shape, int colour) {
    if (shape instanceof Rect rect) {
      float size = (float) Math.min(13, Math.min(rect.width(), rect.height()) * view.scale());
      g.noStroke();
      g.fill(colour);
      g.arc(
          view.pixelX(rect.x()),
          view.pixelY(rect.y()),
          2 * size,
          2 * size,
          0,
          PConstants.HALF_PI,
          PConstants.PIE);
    } else {
      dot(shape.x(), shape.y(), colour);
    }
  }

  /** Text centred on a place, on a pale patch so that it reads over anything. */
  public void label(String text, double x, double y, int colour) {
    g.textSize(LABEL_SIZE);
    float width = g.textWidth(text) + 12;
    g.noStroke();
    g.fill(Colours.PAPER, 225);
    g.rect(view.pixelX(x) - width / 2, view.pixelY(y) - 13, width, 26);
    g.fill(colour);
    g.textAlign(PConstants.CENTER, PConstants.BASELINE);
    g.text(text, view.pixelX(x), view.pixelY(y) + 7);
  }

  public void labelAbove(String text, Shape shape, int colour) {
    label(text, Spot.centreOf(shape).x(), shape.bounds().y() - 22 / view.scale(), colour);
  }

  void labelBelow(String text, Shape shape, int colour) {
    Rect box = shape.bounds();
    label(text, Spot.centreOf(shape).x(), box.y() + box.height() + 22 / view.scale(), colour);
  }

  /** Text at a pixel, whatever the view. */
  public void write(String text, float x, float baseline, float size, int colour) {
    g.textSize(size);
    g.textAlign(PConstants.LEFT, PConstants.BASELINE);
    g.fill(colour);
    g.text(text, x, baseline);
  }

  /** A flat patch of pixels, whatever the view. */
  public void patch(Rect pixels, int colour) {
    g.noStroke();
    g.fill(colour);
    g.rect((float) pixels.x(), (float) pixels.y(), (float) pixels.width(), (float) pixels.height());
  }

  /** Keeps drawing inside these pixels until {@code g().noClip()}. */
  public void clip(Rect pixels) {
    g.clip((float) pixels.x(), (float) pixels.y(), (float) pixels.width(), (float) pixels.height());
  }
}

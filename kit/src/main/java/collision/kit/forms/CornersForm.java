package collision.kit.forms;

import collision.shapes.Polygon;
import collision.shapes.Rect;
import collision.shapes.Segment;
import collision.shapes.Vector2;
import java.awt.geom.Path2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A shape that its corners decide: a {@link Segment} or a {@link Polygon}. */
record CornersForm(Object value) implements Form {
  static CornersForm of(Class<?> type, double[] numbers) {
    if (type == Segment.class) {
      return new CornersForm(new Segment(numbers[0], numbers[1], numbers[2], numbers[3]));
    }
    List<Vector2> corners = new ArrayList<>();
    for (int i = 0; i < numbers.length; i += 2) {
      corners.add(new Vector2(numbers[i], numbers[i + 1]));
    }
    return new CornersForm(new Polygon(corners));
  }

  @Override
  public List<Spot> handles() {
    return value instanceof Segment line
        ? List.of(new Spot(line.x1(), line.y1()), new Spot(line.x2(), line.y2()))
        : ((Polygon) value).corners().stream().map(at -> new Spot(at.x(), at.y())).toList();
  }

  @Override
  public double[] numbers() {
    return numbersAfter(UnaryOperator.identity());
  }

  private double[] numbersAfter(UnaryOperator<Spot> change) {
    List<Spot> corners = handles();
    double[] numbers = new double[2 * corners.size()];
    for (int i = 0; i < corners.size(); i++) {
      Spot corner = change.apply(corners.get(i));
      numbers[2 * i] = corner.x();
      numbers[2 * i + 1] = corner.y();
    }
    return numbers;
  }

  @Override
  public List<String> names() {
    return IntStream.range(0, numbers().length)
        .mapToObj(i -> (i % 2 == 0 ? "x" : "y") + (i / 2 + 1))
        .toList();
  }

  @Override
  public String code() {
    return value instanceof Polygon polygon
        ? polygon.corners().stream()
            .map(corner -> Form.of(corner).code())
            .collect(Collectors.joining(", ", "new Polygon(List.of(", "))"))
        : Form.super.code();
  }

  @Override
  public Form under(Transform transform) {
    return with(numbersAfter(transform::of));
  }

  @Override
  public Form fittedTo(Rect box) {
    Rect old = bounds();
    double across = old.width() == 0 ? 0 : box.width() / old.width();
    double down = old.height() == 0 ? 0 : box.height() / old.height();
    return with(
        numbersAfter(
            at ->
                new Spot(
                    box.x() + (at.x() - old.x()) * across, box.y() + (at.y() - old.y()) * down)));
  }

  @Override
  public boolean hasSizeZero() {
    return bounds().width() == 0 && bounds().height() == 0;
  }

  @Override
  public Rect bounds() {
    return Spot.boxAround(handles());
  }

  @Override
  public java.awt.Shape outline() {
    Path2D path = new Path2D.Double();
    path.moveTo(origin().x(), origin().y());
    handles().stream().skip(1).forEach(corner -> path.lineTo(corner.x(), corner.y()));
    path.closePath();
    return path;
  }

  @Override
  public Spot origin() {
    return handles().get(0);
  }

  @Override
  public Form pulled(int handle, double dx, double dy) {
    double[] numbers = numbers();
    numbers[2 * handle] += dx;
    numbers[2 * handle + 1] += dy;
    return with(numbers);
  }
}

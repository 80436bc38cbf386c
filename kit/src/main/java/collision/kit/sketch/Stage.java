package collision.kit.sketch;

import collision.kit.course.Lesson;
import collision.kit.course.Pair;
import collision.kit.drawing.CloseUp;
import collision.kit.drawing.Colours;
import collision.kit.drawing.Look;
import collision.kit.drawing.Names;
import collision.kit.drawing.Pen;
import collision.kit.live.HitMap;
import collision.kit.live.LiveAnswer;
import collision.kit.running.Reply;
import collision.shapes.Rect;
import collision.shapes.Shape;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.util.List;

/** Draws what is behind and in front of a lesson's own two shapes. */
record Stage(Lesson lesson, Controls controls, LiveAnswer live) {
  /** How the check colours a body. */
  Look look(int body) {
    List<Reply> replies = live.replies();
    if (controls.scene().isHit(body, replies)) {
      return Look.RED;
    }
    return !replies.isEmpty() && replies.get(0).answered() ? Look.GREEN : Look.GREY;
  }

  void drawBehind(Pen pen) {
    pen.patch(Layout.STAGE, Colours.PAPER);
    live.map()
        .filter(map -> controls.mapOn() && map.request().view().equals(pen.view()))
        .ifPresent(map -> drawMap(pen, map));
    pen.grid(Layout.STAGE);
    List<Body> bodies = controls.scene().bodies();
    for (int extra = Scene.BLUE + 1; extra < bodies.size(); extra++) {
      pen.shape(bodies.get(extra).shape, look(extra));
    }
  }

  private void drawMap(Pen pen, HitMap map) {
    // The map trails a dragged blue shape by a frame or two, so it is slid along to match.
    Shape then = map.request().shapes().b();
    Shape now = controls.scene().pair().b();
    pen.g().pushMatrix();
    pen.g()
        .translate(
            pen.view().pixelX(now.x()) - pen.view().pixelX(then.x()),
            pen.view().pixelY(now.y()) - pen.view().pixelY(then.y()));
    // Smoothing would leave seams between the strips, and is slow.
    Graphics2D java2d = (Graphics2D) pen.g().getNative();
    java2d.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_OFF);
    for (HitMap.Strip strip : map.strips()) {
      pen.patch(strip.pixels(), colour(strip));
    }
    java2d.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    pen.g().popMatrix();
  }

  private static int colour(HitMap.Strip strip) {
    return switch (strip.shade()) {
      case HIT -> 0xFFFEF08A;
      case FALSE_HIT -> 0xFFA855F7;
      case MISSED_HIT -> strip.pixels().y() % 8 < 4 ? 0xFFFB923C : 0xFFFFEDD5;
      case THREW, NONE -> Colours.GRID;
    };
  }

  void drawInFront(Pen pen) {
    Scene scene = controls.scene();
    Pair shapes = scene.pair();
    Look look = look(Scene.GREEN);
    Names.draw(
        pen,
        shapes,
        lesson.firstName() + (look == Look.RED ? ": HIT" : ""),
        lesson.secondName(),
        look);
    pen.origin(shapes.b(), Colours.BLUE);
    pen.origin(shapes.a(), Colours.INK);
    for (Body body : scene.bodies()) {
      Grip.handle(body.shape, pen.view())
          .ifPresent(
              box -> {
                pen.patch(box, Colours.INK);
                pen.patch(
                    new Rect(box.x() + 2, box.y() + 2, box.width() - 4, box.height() - 4),
                    Colours.PAPER);
              });
    }
    new Messages(lesson, controls, live).draw(pen);
    controls
        .shownCase()
        .ifPresent(shown -> CloseUp.draw(pen, shown.example(), look, Layout.CLOSE_UP));
    pen.g().noClip();
    new Panel(lesson, controls, live).draw(pen, look);
  }
}

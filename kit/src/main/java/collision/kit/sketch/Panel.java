package collision.kit.sketch;

import collision.kit.course.Lesson;
import collision.kit.course.Numbers;
import collision.kit.drawing.Colours;
import collision.kit.drawing.Look;
import collision.kit.drawing.Pen;
import collision.kit.drawing.View;
import collision.kit.feedback.Verdict;
import collision.kit.live.LiveAnswer;
import collision.kit.live.Status;
import collision.shapes.Rect;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The side panel: what the check says, the shapes' numbers, the steps and the keys. */
record Panel(Lesson lesson, Controls controls, LiveAnswer live) {
  private static final float LEFT = (float) Layout.PANEL.x() + 24;
  private static final float INNER = (float) Layout.PANEL.width() - 48;

  private record Key(String key, String action) {}

  private static final List<Key> KEYS =
      List.of(
          new Key("Arrows", "nudge"), new Key("Tab", "other shape"),
          new Key("H", "hit map"), new Key("G", "guides"),
          new Key("F", "failing case"), new Key("R", "reset"),
          new Key("M", "motion"), new Key("S", "screenshot"),
          new Key("Space", "pause"), new Key("N", "next frame"));

  void draw(Pen pen, Look look) {
    pen.patch(Layout.PANEL, Colours.PANEL);
    pen.write(lesson.title(), LEFT, 42, 26, Colours.INK);
    Status status = live.status();
    answer(pen, look, status);
    numbers(pen, lesson.firstName(), Scene.GREEN, look, 186);
    numbers(pen, lesson.secondName(), Scene.BLUE, Look.BLUE, 250);
    status.verdict().ifPresent(verdict -> steps(pen, verdict, status.stale()));
    keys(pen);
  }

  private static String word(Look look) {
    return switch (look) {
      case RED -> "HIT";
      case GREEN -> "NO HIT";
      case GREY, BLUE -> "NO ANSWER";
    };
  }

  private void answer(Pen pen, Look look, Status status) {
    pen.patch(new Rect(LEFT, 60, INNER, 92), look.colour());
    pen.write(word(look), LEFT + 16, 110, 48, Colours.PAPER);
    String whose =
        status.mistake().isPresent()
            ? "the mistake"
            : controls.reference() ? "the reference" : "your check";
    String said = look == Look.GREY ? " has not answered" : " returned " + (look == Look.RED);
    pen.write(whose + said, LEFT + 16, 138, 20, Colours.PAPER);
    if (status.stale()) {
      pen.patch(new Rect(LEFT + INNER - 76, 66, 70, 28), Colours.PAPER);
      pen.write("STALE", LEFT + INNER - 68, 87, 20, Colours.AMBER);
    }
  }

  private void numbers(Pen pen, String name, int index, Look look, float baseline) {
    Body body = controls.scene().bodies().get(index);
    pen.write(name, LEFT, baseline, 24, look.colour());
    if (body == controls.scene().selected()) {
      pen.write("arrow keys move this one", LEFT + 80, baseline, 17, Colours.FAINT);
    }
    List<String> names = Numbers.names(body.shape.getClass());
    double precision = controls.scene().view().equals(View.PLAIN) ? 10 : 10_000;
    double[] values = Numbers.of(body.shape);
    String text =
        IntStream.range(0, values.length)
            .mapToObj(
                i ->
                    names.get(i)
                        + " "
                        + Numbers.text(Math.round(values[i] * precision) / precision))
            .collect(Collectors.joining("   "));
    pen.g().textSize(22);
    pen.write(
        text,
        LEFT,
        baseline + 28,
        (float) Math.floor(Math.min(22, 22 * INNER / pen.g().textWidth(text))),
        Colours.INK);
  }

  private void steps(Pen pen, Verdict verdict, boolean stale) {
    rule(pen, 300);
    pen.write(
        verdict.tally() + (stale ? " (stale)" : ""),
        LEFT,
        336,
        24,
        stale ? Colours.AMBER : Colours.INK);
    for (int step = 1; step <= lesson.steps().size(); step++) {
      float baseline = 340 + 32 * step;
      String mark = verdict.mark(step);
      int colour =
          verdict.passed(step) ? Colours.GREEN : mark.isEmpty() ? Colours.FAINT : Colours.AMBER;
      pen.write(mark, LEFT, baseline, 22, colour);
      pen.write(
          step + "  " + lesson.steps().get(step - 1).title(), LEFT + 62, baseline, 22, colour);
    }
  }

  private void keys(Pen pen) {
    rule(pen, 514);
    pen.write("Drag a shape. Drag its square to resize it.", LEFT, 542, 18, Colours.FAINT);
    for (int i = 0; i < KEYS.size(); i++) {
      key(pen, KEYS.get(i), i);
    }
    if (controls.reference()) {
      key(pen, new Key("K", "next known mistake (Shift: back)"), KEYS.size());
    }
  }

  private static void key(Pen pen, Key key, int place) {
    float x = LEFT + place % 2 * 196;
    int baseline = 570 + place / 2 * 27;
    pen.write(key.key(), x, baseline, 19, Colours.BLUE);
    pen.write(key.action(), x + (place % 2 == 0 ? 68 : 42), baseline, 19, Colours.INK);
  }

  private static void rule(Pen pen, int y) {
    pen.patch(new Rect(LEFT, y, INNER, 2), Colours.GRID);
  }
}

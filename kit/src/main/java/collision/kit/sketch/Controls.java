package collision.kit.sketch;

import collision.kit.course.Case;
import collision.kit.course.Lesson;
import collision.kit.course.Numbers;
import collision.kit.course.Pair;
import collision.kit.course.Spot;
import collision.kit.drawing.View;
import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Outcome;
import collision.kit.live.HitMap;
import collision.kit.live.LiveAnswer;
import collision.kit.running.Reply;
import collision.shapes.Shape;
import java.util.List;
import java.util.Optional;

/** What the mouse and keys do, and the modes they switch. */
final class Controls {
  /** A failing case that has been put on the stage. */
  record ShownCase(Case example, int number, int count) {}

  private final Lesson lesson;
  private final LiveAnswer live;
  private final boolean reference;
  private final Scene scene;
  private Optional<Grip> grip = Optional.empty();
  private Optional<Motion> motion = Optional.empty();
  private Optional<ShownCase> shownCase = Optional.empty();
  private int mistakeNumber;
  private boolean mapOn;
  private boolean guidesOn;
  private String notice = "";

  Controls(Lesson lesson, LiveAnswer live, boolean reference) {
    this.lesson = lesson;
    this.live = live;
    this.reference = reference;
    scene = new Scene(lesson.opening());
  }

  Scene scene() {
    return scene;
  }

  boolean mapOn() {
    return mapOn;
  }

  boolean guidesOn() {
    return guidesOn;
  }

  boolean reference() {
    return reference;
  }

  boolean paused() {
    return motion.filter(Motion::paused).isPresent();
  }

  /** The failing case on the stage, until a shape is moved. */
  Optional<ShownCase> shownCase() {
    return shownCase.filter(shown -> shown.example.shapes().equals(scene.pair()));
  }

  /** A remark that stays until the next key or click. */
  String notice() {
    return notice;
  }

  void announce(String text) {
    notice = text;
  }

  /** Moves the scene on by a frame and asks the answer about it. */
  void tick() {
    motion.filter(moving -> !moving.paused()).ifPresent(this::step);
    live.ask(
        scene.questions(),
        mapOn
            ? Optional.of(new HitMap.Request(scene.pair(), scene.view(), Layout.STAGE))
            : Optional.empty());
  }

  private void step(Motion moving) {
    moving.step(grip.map(Grip::body));
  }

  void press(Spot pixel) {
    notice = "";
    grip = pixel.x() < Layout.STAGE.width() ? Grip.at(scene, pixel) : Optional.empty();
    grip.ifPresent(held -> scene.select(held.body()));
  }

  /** The mouse counts as staying on the stage, so that a shape cannot be lost. */
  void drag(Spot pixel) {
    double x = Math.max(0, Math.min(Layout.STAGE.width(), pixel.x()));
    double y = Math.max(0, Math.min(Layout.STAGE.height(), pixel.y()));
    grip.ifPresent(held -> held.dragTo(new Spot(x, y)));
  }

  void release() {
    grip = Optional.empty();
  }

  void nudge(int dx, int dy) {
    scene.selected().moveBy(dx, dy);
  }

  void type(char key, boolean shift) {
    notice = "";
    switch (Character.toLowerCase(key)) {
      case '\t' -> scene.selectNext();
      case 'h' -> mapOn = !mapOn;
      case 'g' -> guidesOn = !guidesOn;
      case 'f' -> showFailingCase(shift ? -1 : 1);
      case 'k' -> showMistake(shift ? -1 : 1);
      case 'm' -> toggleMotion();
      case ' ' -> motion.ifPresent(moving -> moving.setPaused(!moving.paused()));
      case 'n' ->
          motion.ifPresent(
              moving -> {
                moving.setPaused(true);
                step(moving);
              });
      case 'r' -> place(lesson.opening(), View.PLAIN);
      default -> {}
    }
  }

  private void place(Pair shapes, View view) {
    motion = Optional.empty();
    grip = Optional.empty();
    scene.place(shapes, view);
  }

  private void toggleMotion() {
    boolean wasMoving = motion.isPresent();
    Pair now = scene.view().equals(View.PLAIN) ? scene.pair() : lesson.opening();
    place(new Pair(onWholeUnits(now.a()), onWholeUnits(now.b())), View.PLAIN);
    motion = wasMoving ? Optional.empty() : Optional.of(new Motion(scene));
  }

  private static Shape onWholeUnits(Shape shape) {
    return Numbers.movedTo(shape, Math.rint(shape.x()), Math.rint(shape.y()));
  }

  private void showFailingCase(int direction) {
    List<Case> failing =
        live.status().verdict().stream()
            .flatMap(verdict -> verdict.failures().stream())
            .filter(outcome -> outcome.reply().kind() != Reply.Kind.NOT_ASKED)
            .map(Outcome::example)
            .distinct()
            .toList();
    if (failing.isEmpty()) {
      notice =
          live.status().verdict().isPresent() ? "No case is failing." : "No case has been run yet.";
      return;
    }
    int current = shownCase.map(shown -> failing.indexOf(shown.example)).orElse(-1);
    int next = current < 0 ? 0 : Math.floorMod(current + direction, failing.size());
    Case example = failing.get(next);
    shownCase = Optional.of(new ShownCase(example, next + 1, failing.size()));
    place(example.shapes(), View.fitting(example.shapes().bounds(), Layout.CASE));
  }

  /** Number 0 is the reference answer itself. */
  private void showMistake(int direction) {
    if (reference) {
      List<KnownMistake> mistakes = KnownMistake.of(lesson);
      mistakeNumber = Math.floorMod(mistakeNumber + direction, mistakes.size() + 1);
      live.show(
          mistakeNumber == 0 ? Optional.empty() : Optional.of(mistakes.get(mistakeNumber - 1)));
      mapOn = true;
    }
  }
}

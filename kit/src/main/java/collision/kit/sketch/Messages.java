package collision.kit.sketch;

import collision.kit.course.Case;
import collision.kit.course.Lesson;
import collision.kit.drawing.Colours;
import collision.kit.drawing.Pen;
import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Verdict;
import collision.kit.live.HitMap;
import collision.kit.live.LiveAnswer;
import collision.kit.live.Status;
import collision.kit.running.Reply;
import collision.shapes.Rect;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import processing.core.PGraphics;

/** The banners along the bottom of the stage. */
record Messages(Lesson lesson, Controls controls, LiveAnswer live) {
  /** One banner. */
  record Message(String text, int colour) {}

  private static final int TEXT_SIZE = 22;
  private static final int LINE = 28;
  private static final int MARGIN = 20;

  /** The most urgent first. */
  List<Message> current() {
    List<Message> messages = new ArrayList<>();
    Status status = live.status();
    if (!status.compileError().isEmpty()) {
      messages.add(new Message("Does not compile. " + status.compileError(), Colours.RED));
    } else if (status.verdict().isEmpty()) {
      messages.add(new Message("Compiling " + lesson.answerName() + ".java...", Colours.FAINT));
    }
    trouble(status).ifPresent(text -> messages.add(new Message(text, Colours.AMBER)));
    status
        .mistake()
        .ifPresent(mistake -> messages.add(new Message(aboutMistake(mistake), Colours.INK)));
    controls
        .shownCase()
        .ifPresent(shown -> messages.add(new Message(aboutCase(shown), Colours.INK)));
    if (controls.mapOn() && status.mistake().isEmpty()) {
      messages.add(new Message(aboutMap(), Colours.FAINT));
    }
    if (controls.paused()) {
      messages.add(
          new Message("Paused. N shows the next frame and Space carries on.", Colours.FAINT));
    }
    if (!controls.notice().isEmpty()) {
      messages.add(new Message(controls.notice(), Colours.INK));
    }
    return messages;
  }

  private Optional<String> trouble(Status status) {
    if (!live.trouble().isEmpty()) {
      return Optional.of("Your code " + live.trouble() + ". Fix that and save again.");
    }
    if (status.verdict().filter(Verdict::notStarted).isPresent()) {
      return status.stale()
          ? Optional.empty()
          : Optional.of(
              "This lesson is not started. Write your check in "
                  + lesson.answerName()
                  + ".java and save. This window follows every save.");
    }
    return live.replies().stream()
        .filter(reply -> !reply.answered())
        .findFirst()
        .map(reply -> "Your code " + reply.trouble());
  }

  private String aboutMistake(KnownMistake mistake) {
    List<KnownMistake> all = KnownMistake.of(lesson);
    boolean differs =
        live.map().stream()
            .flatMap(map -> map.strips().stream())
            .anyMatch(strip -> strip.shade() != HitMap.Shade.HIT);
    return "Mistake %s of %s: %s.\n".formatted(all.indexOf(mistake) + 1, all.size(), mistake.name())
        + (differs || live.map().isEmpty()
            ? "Yellow: both say hit. Solid purple: a false hit. Striped orange: a missed hit."
            : "With these shapes its map looks like the right one. Press F to see where it fails.");
  }

  private String aboutCase(Controls.ShownCase shown) {
    Case example = shown.example();
    Optional<Reply> reply = live.replies().stream().findFirst().filter(Reply::answered);
    String theirs =
        reply
            .map(
                said -> said.is(true) + (said.is(example.collides()) ? ", which is now right" : ""))
            .orElse("none");
    return "Failing case %s of %s: %s.\nRight answer: %s. %s: %s."
        .formatted(
            shown.number(),
            shown.count(),
            example.sentence(),
            example.collides(),
            controls.reference() ? "The mistake's" : "Yours",
            theirs);
  }

  private String aboutMap() {
    return live.mapTooSlow()
        ? "No hit map: somewhere on it your code loops, exits or is too slow."
        : "Hit map: the check says it hits the blue shape when the black mark is on yellow.";
  }

  void draw(Pen pen) {
    float bottom = (float) Layout.STAGE.height();
    pen.g().textSize(TEXT_SIZE);
    for (Message message : current()) {
      List<String> lines =
          message.text().lines().flatMap(line -> wrap(pen.g(), line).stream()).toList();
      float top = bottom - lines.size() * LINE - 16;
      pen.patch(new Rect(0, top, Layout.STAGE.width(), bottom - top), message.colour());
      for (int i = 0; i < lines.size(); i++) {
        pen.write(lines.get(i), MARGIN, top + 1 + (i + 1) * LINE, TEXT_SIZE, Colours.PAPER);
      }
      bottom = top - 2;
    }
  }

  private static List<String> wrap(PGraphics g, String text) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String word : text.split("(?<=[ /\\\\])", -1)) {
      if (!line.isBlank() && g.textWidth(line + word) > Layout.STAGE.width() - 2 * MARGIN) {
        lines.add(line);
        line = "";
      }
      line += word;
    }
    lines.add(line);
    return lines;
  }
}

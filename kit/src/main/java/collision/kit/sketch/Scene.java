package collision.kit.sketch;

import collision.kit.course.Pair;
import collision.kit.drawing.View;
import collision.kit.running.Reply;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** The shapes on the stage: the green one, the blue one, and in motion some more. */
final class Scene {
  /** Two bodies, by their place in the list, that can be the arguments of collides. */
  record Meeting(int first, int second) {}

  static final int GREEN = 0;
  static final int BLUE = 1;

  private final List<Body> bodies = new ArrayList<>();
  private View view = View.PLAIN;
  private int selected = GREEN;

  Scene(Pair shapes) {
    place(shapes, View.PLAIN);
  }

  /** Clears the stage and puts these two shapes on it. */
  void place(Pair shapes, View newView) {
    bodies.clear();
    bodies.add(new Body(shapes.a()));
    bodies.add(new Body(shapes.b()));
    view = newView;
    selected = GREEN;
  }

  List<Body> bodies() {
    return bodies;
  }

  View view() {
    return view;
  }

  Pair pair() {
    return new Pair(bodies.get(GREEN).shape, bodies.get(BLUE).shape);
  }

  /** The body that the arrow keys move. */
  Body selected() {
    return bodies.get(selected);
  }

  void select(Body body) {
    selected = bodies.indexOf(body);
  }

  void selectNext() {
    selected = (selected + 1) % bodies.size();
  }

  /** Every meeting of the lesson's two kinds of shape, once. Green with blue comes first. */
  List<Meeting> meetings() {
    Pair kinds = pair();
    List<Meeting> meetings = new ArrayList<>();
    for (int first = 0; first < bodies.size(); first++) {
      for (int second = kinds.swappable() ? first + 1 : 0; second < bodies.size(); second++) {
        if (kinds.a().getClass().isInstance(bodies.get(first).shape)
            && kinds.b().getClass().isInstance(bodies.get(second).shape)) {
          meetings.add(new Meeting(first, second));
        }
      }
    }
    return meetings;
  }

  List<Pair> questions() {
    return meetings().stream()
        .map(meeting -> new Pair(bodies.get(meeting.first).shape, bodies.get(meeting.second).shape))
        .toList();
  }

  /** Whether any reply to {@link #questions} says that this body is hit. */
  boolean isHit(int body, List<Reply> replies) {
    List<Meeting> meetings = meetings();
    return IntStream.range(0, Math.min(meetings.size(), replies.size()))
        .anyMatch(
            i ->
                replies.get(i).is(true)
                    && (meetings.get(i).first == body || meetings.get(i).second == body));
  }
}

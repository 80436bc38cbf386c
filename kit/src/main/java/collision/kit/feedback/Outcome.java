package collision.kit.feedback;

import collision.kit.course.Case;
import collision.kit.running.Reply;

/** A case and what the student's code made of it. */
public record Outcome(int step, Case example, Reply reply) {
  public boolean passed() {
    return reply.is(example.collides());
  }

  /** Such as "should be false, but you returned true." */
  String complaint() {
    return "should be " + example.collides() + ", but " + reply.inWords() + ".";
  }
}

package collision.instructor.intake;

/**
 * One top-level item of a download.
 *
 * @param download which of the downloads holds it, from 0
 * @param round which of the student's attempts it is part of, from 0 for the earliest
 */
record Upload(Item item, Label label, int download, int round) {
  /** Whether this is known to have been handed in after the other. */
  boolean isAfter(Upload other) {
    return round != other.round ? round > other.round : label.number() > other.label.number();
  }
}

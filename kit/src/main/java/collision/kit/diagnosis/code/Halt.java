package collision.kit.diagnosis.code;

/** Ends a run early. Searching for a repair ends thousands, so there is no stack trace. */
@SuppressWarnings("StaticAssignmentOfThrowable") // With no trace, there is nothing to go stale.
final class Halt extends RuntimeException {
  private static final long serialVersionUID = 1;

  /** The code would throw an exception here. */
  static final Halt THROWS = new Halt();

  /** The code does something that the evaluator does not follow, or goes on too long. */
  static final Halt LOST = new Halt();

  private Halt() {
    super(null, null, false, false);
  }
}

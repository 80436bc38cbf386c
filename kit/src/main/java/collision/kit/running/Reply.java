package collision.kit.running;

/**
 * What came of one call to {@code collides}.
 *
 * @param trouble when there was no answer, what happened; it reads on from "your code"
 * @param printed the start of whatever the call printed
 */
public record Reply(Kind kind, String trouble, String printed) {
  /** The ways a call can end. */
  public enum Kind {
    FALSE,
    TRUE,
    /** It reached the starter's placeholder line. */
    NOT_STARTED,
    THREW,
    /** It looped, exited or ran out of something, so its process was ended. */
    STOPPED,
    /** An earlier call was stopped. */
    NOT_ASKED
  }

  private static final Reply YES = new Reply(Kind.TRUE, "", "");
  private static final Reply NO = new Reply(Kind.FALSE, "", "");
  static final Reply UNASKED = new Reply(Kind.NOT_ASKED, "was stopped before this case", "");

  public static Reply of(boolean collides) {
    return collides ? YES : NO;
  }

  public boolean answered() {
    return kind == Kind.TRUE || kind == Kind.FALSE;
  }

  public boolean is(boolean collides) {
    return kind == (collides ? Kind.TRUE : Kind.FALSE);
  }

  /** Such as "you returned true" or "your code threw ...". */
  public String inWords() {
    return answered() ? "you returned " + is(true) : "your code " + trouble;
  }
}

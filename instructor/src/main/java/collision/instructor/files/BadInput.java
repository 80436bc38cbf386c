package collision.instructor.files;

/** Input that is refused. The message names the cause and the remedy. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  public BadInput(String message) {
    super(message);
  }
}

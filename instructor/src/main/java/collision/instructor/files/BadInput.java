package collision.instructor.files;

import java.util.List;

/** Input that is refused. The message names the cause and the remedy. */
public final class BadInput extends RuntimeException {
  private static final long serialVersionUID = 1;

  private final String[] details;

  public BadInput(String message) {
    this(message, List.of());
  }

  /** A refusal with several causes, each for a line of its own. */
  public BadInput(String message, List<String> details) {
    super(message);
    this.details = details.toArray(String[]::new);
  }

  public List<String> details() {
    return List.of(details);
  }
}

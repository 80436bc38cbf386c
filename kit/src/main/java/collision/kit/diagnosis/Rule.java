package collision.kit.diagnosis;

import java.util.Locale;

/** What every right answer obeys, however it is written. The most telling come first. */
public enum Rule {
  REPEAT(
      "remembering something from an earlier call",
      "Does a variable outside the method keep its value from one call to the next?"),
  UNUSED(
      "never using one of the numbers given",
      "Can you draw two cases that differ only in that, and have different right answers?"),
  SLIDE(
      "an answer that depends on where the shapes are on the screen",
      "Is a position compared with a length somewhere, or an x with a y?"),
  ZOOM(
      "an answer that depends on how big the whole scene is",
      "Is a squared length compared with a plain one somewhere, or a fixed number added, or a"
          + " fraction lost?"),
  SWAP(
      "an answer that depends on which shape comes first",
      "What does your code ask about one shape that it never asks about the other?"),
  MIRROR(
      "treating opposite sides differently",
      "Which line of yours handles this side, and which handles the opposite one?"),
  TURN(
      "treating across and down differently",
      "Compare what your code does with x and what it does with y. Where do they differ?"),
  GROW(
      "an answer by which a bigger shape can hit less",
      "The shapes are solid. Which of your conditions turns against a shape as it grows?");

  private final String words;
  private final String question;

  Rule(String words, String question) {
    this.words = words;
    this.question = question;
  }

  /** As in results.json. */
  public String id() {
    return name().toLowerCase(Locale.ROOT);
  }

  public static Rule withId(String id) {
    return valueOf(id.toUpperCase(Locale.ROOT));
  }

  /** Reads on from "This looks like". */
  public String words() {
    return words;
  }

  public String question() {
    return question;
  }
}

package collision.kit.diagnosis.repair;

/**
 * The kinds of slip that a small edit can undo. The words point and ask, and never give the fix. In
 * them, %s stands for the student's own code.
 */
public enum Slip {
  DIRECTION(
      "a comparison that points the wrong way",
      "Read this comparison aloud, with its numbers.",
      "What is going on in the picture when it is true, and is that what the code goes on to"
          + " assume?"),
  EQUALITY(
      "asking for exactly equal numbers",
      "This only asks whether two numbers are exactly equal.",
      "What should happen when one is a little smaller, or a little larger?"),
  BORDERLINE(
      "a comparison that is wrong for equal numbers",
      "It matters here what this comparison says when its two sides are exactly equal.",
      "What does it say then, and what should happen?"),
  JOINING(
      "mixing up 'and' and 'or'",
      "This joins two conditions.",
      "Find a case where just one of them holds. What should happen then?"),
  OPPOSITE(
      "saying the opposite of what was meant",
      "Follow this case to the marked place.",
      "Say in words what true and false mean there. Does the rest of your code agree?"),
  SIGN(
      "a value that goes the wrong way",
      "Mark the parts of %s on the picture.",
      "Which way does each of them take you, and where did you mean to end up?"),
  OPERATION(
      "the wrong operation",
      "Work out %s by hand for this case.",
      "What does it stand for in the picture, and is that the number you get?"),
  ORDER(
      "values in the wrong order",
      "The order matters in %s.",
      "What does each place in it stand for, and what have you put there?"),
  LIMIT(
      "picking the wrong one of two numbers",
      "This picks one of two numbers.",
      "Which does it pick in this case, and which one do you need?"),
  BRACKETS(
      "a calculation done in the wrong order",
      "Java does * and / before + and -, and && before ||, unless brackets say otherwise.",
      "In what order does it work this out, and is that the order you meant?"),
  ROUNDING(
      "rounding to whole numbers",
      "The part after the decimal point is lost here.",
      "Shapes can be half a unit apart. What happens to 0.5?"),
  SIZE(
      "a length that is too long or too short",
      "Mark %s on the picture.",
      "From where to where should it reach, and does it?"),
  POWER(
      "a squared length against a plain one",
      "A length and a squared length are different kinds of number.",
      "Which kind should this be?"),
  NEGATIVE(
      "forgetting that a number can be negative",
      "Whether %s is above or below zero depends on which side things are.",
      "Try this case from both sides. What does the code that uses it need?"),
  AXIS(
      "down against across",
      "Across and down have got mixed up at %s.",
      "Which direction should this part be about?"),
  OWNER(
      "using the wrong shape's number",
      "Check whose number %s is.",
      "Which shape is this part of the line about?"),
  VALUE(
      "using one value in place of another",
      "Find %s in the picture.",
      "Is the marked value the one that this line needs?"),
  TARGET(
      "storing a value in the wrong variable",
      "This line changes %s.",
      "What does the new value stand for, and where is it needed afterwards?"),
  NUMBER(
      "a fixed number that does not always fit",
      "The answer depends on this %s.",
      "Where does the marked number come from, and does it suit every case?"),
  EXTRA(
      "counting something that does not belong",
      "Mark %s on the picture.",
      "What is its job in this calculation?"),
  CONDITION(
      "a condition that spoils right answers",
      "This condition turns some right answers into wrong ones.",
      "Which cases is it meant for, and what is the right answer for them?"),
  MISSING(
      "leaving something out of a calculation",
      "Mark %s on the picture.",
      "Does this come to the place or the length that you meant?");

  private final String words;
  private final String reason;
  private final String question;

  Slip(String words, String reason, String question) {
    this.words = words;
    this.reason = reason;
    this.question = question;
  }

  /** Reads on from "This looks like". */
  public String words() {
    return words;
  }

  public String reason(String code) {
    return reason.replace("%s", code);
  }

  public String question() {
    return question;
  }
}

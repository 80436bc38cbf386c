package collision.kit.diagnosis;

/**
 * One line of the student's code, as it was in one call.
 *
 * @param text as written, with its indent but without a comment at its end
 * @param values such as "114.13 <= 51 is false"; empty if the line has none to show
 * @param decides whether the call ended here
 */
public record Line(
    String file, int number, String text, boolean ran, String values, boolean decides) {}

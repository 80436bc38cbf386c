package collision.authoring;

import collision.kit.course.Case;
import collision.kit.course.Expected;
import collision.kit.course.Lesson;
import collision.kit.course.NearNumber;
import collision.kit.course.NearVector;
import collision.kit.course.Question;
import collision.kit.course.Step;
import collision.kit.forms.Form;
import collision.kit.forms.Numbers;
import collision.kit.testing.CaseNames;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A lesson's cases, written out as the plain JUnit tests that a student reads. */
final class TestFile {
  /** A test file without these words was written by its lesson's author, and is left alone. */
  static final String MARK = "These tests were generated from ";

  private TestFile() {}

  static String path(Lesson lesson) {
    return lesson.answerPath().replace("/main/", "/test/").replace(".java", "Test.java");
  }

  /** Whether two texts differ only in what the formatter changes. */
  static boolean same(String text, String other) {
    String layout = "(?m)^\\s*\\*|\\s";
    return text.replaceAll(layout, "").equals(other.replaceAll(layout, ""));
  }

  static String text(Lesson lesson) {
    String steps =
        IntStream.rangeClosed(1, lesson.steps().size())
            .mapToObj(step -> step(lesson, step))
            .collect(Collectors.joining("\n"));
    return """
    package %s;

    %s
    /**
     * Run any one of these from your IDE, with a breakpoint in your code. Add your own too.
     *
     * <p>%s%s.java, in the kit.
     */
    @LessonTest
    @DisplayName(%s)
    class %sTest {
    %s}
    """
        .formatted(
            lesson.answerClass().replaceFirst("\\.\\w+$", ""),
            imports(steps),
            MARK,
            lesson.getClass().getSimpleName(),
            quoted(lesson.title()),
            lesson.answerName(),
            steps);
  }

  private static String imports(String code) {
    Set<String> shapes = new TreeSet<>();
    Pattern.compile("new (\\w+)\\(")
        .matcher(code)
        .results()
        .forEach(made -> shapes.add(made.group(1)));
    return Stream.of(
            code.contains("tipsWithin(") ? "static collision.kit.testing.Vectors.tipsWithin" : "",
            "static org.assertj.core.api.Assertions.assertThat",
            code.contains("isCloseTo(") ? "static org.assertj.core.api.Assertions.within" : "",
            "collision.kit.testing.LessonTest",
            shapes.stream()
                .map(name -> "collision.shapes." + name)
                .collect(Collectors.joining(";\nimport ")),
            code.contains("List.of(") ? "java.util.List" : "",
            "org.junit.jupiter.api.DisplayName",
            "org.junit.jupiter.api.Nested",
            "org.junit.jupiter.api.Test")
        .filter(name -> !name.isEmpty())
        .map(name -> "import " + name + ";\n")
        .collect(Collectors.joining());
  }

  private static String step(Lesson lesson, int number) {
    Step step = lesson.steps().get(number - 1);
    Set<String> taken = new HashSet<>();
    List<String> tests = new ArrayList<>();
    for (Case example : step.cases()) {
      String stem = identifier(example.sentence());
      String name = stem;
      for (int copy = 2; !taken.add(name); copy++) {
        name = stem + copy;
      }
      tests.add(
          "    @Test\n    @DisplayName(%s)\n    void %s() {\n%s    }\n"
              .formatted(
                  quoted(CaseNames.of(number, tests.size() + 1, example)),
                  name,
                  body(lesson, example)));
    }
    return "  @Nested\n  @DisplayName(%s)\n  class Step%s {\n%s  }\n"
        .formatted(
            quoted("Step " + number + ": " + step.title()), number, String.join("\n", tests));
  }

  private static String body(Lesson lesson, Case example) {
    Question question = lesson.question();
    StringBuilder lines = new StringBuilder();
    for (int i = 0; i < question.names().size(); i++) {
      Form form = example.call().forms().get(i);
      lines.append(
          "      %s %s = %s;\n"
              .formatted(
                  form.value().getClass().getSimpleName(), question.names().get(i), form.code()));
    }
    return lines
        + "      assertThat(%s.%s(%s))%s;\n"
            .formatted(
                lesson.answerName(),
                question.method(),
                String.join(", ", question.names()),
                assertion(example.expected()));
  }

  private static String assertion(Expected expected) {
    if (expected instanceof NearVector near) {
      return ".usingComparator(tipsWithin(%s)).%s(%s)"
          .formatted(
              Numbers.text(near.tolerance()),
              near.choices().size() == 1 ? "isEqualTo" : "isIn",
              near.choices().stream()
                  .map(
                      arrow ->
                          "new Vector2(" + literal(arrow.x()) + ", " + literal(arrow.y()) + ")")
                  .collect(Collectors.joining(", ")));
    }
    if (expected instanceof NearNumber near) {
      return near.value().isInfinite()
          ? ".isEqualTo(Double.%s_INFINITY)".formatted(near.value() > 0 ? "POSITIVE" : "NEGATIVE")
          : ".isCloseTo(%s, within(%s))"
              .formatted(literal(near.value()), Numbers.text(near.tolerance()));
    }
    return expected.accepts(true) ? ".isTrue()" : ".isFalse()";
  }

  /** Six places are far inside any tolerance, and can still be read. */
  private static String literal(double number) {
    return Numbers.text(number, 6);
  }

  private static String identifier(String sentence) {
    String camel =
        Pattern.compile("[^a-z0-9]+(.?)")
            .matcher(sentence.toLowerCase(Locale.ROOT).replace("'", ""))
            .replaceAll(gap -> gap.group(1).toUpperCase(Locale.ROOT));
    return javax.lang.model.SourceVersion.isName(camel) ? camel : "case" + camel;
  }

  private static String quoted(String text) {
    return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
  }
}

package collision.instructor.reports;

import collision.instructor.judging.Assignment;
import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.samskivert.mustache.Escapers;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;

/** One student's result as Gradescope reads it: a test for each step. */
public final class GradescopeResults {
  record Page(
      BigDecimal score,
      String output,
      @JsonProperty("output_format") String outputFormat,
      List<StepTest> tests) {}

  record StepTest(
      String number,
      String name,
      double score,
      @JsonProperty("max_score") double maxScore,
      String status,
      String output,
      @JsonProperty("output_format") String outputFormat,
      String visibility) {}

  private GradescopeResults() {}

  public static byte[] of(StudentResult student, Assignment assignment, double points)
      throws IOException {
    return json(student.lessons(), String.join("\n", student.notes()), assignment, points);
  }

  /** What stands if the grader never finishes. */
  public static byte[] unfinished(Assignment assignment, double points) throws IOException {
    String problem =
        "The autograder could not finish. Submit again, and tell your instructor if it happens"
            + " twice.";
    return json(
        assignment.parts().stream()
            .map(
                part ->
                    LessonResult.notRun(
                        part.lesson(), LessonResult.Status.CRASHED, problem, List.of()))
            .toList(),
        problem,
        assignment,
        points);
  }

  private static byte[] json(
      List<LessonResult> lessons, String output, Assignment assignment, double points)
      throws IOException {
    Pictures pictures = new Pictures();
    List<StepTest> tests = new ArrayList<>();
    for (int i = 0; i < lessons.size(); i++) {
      LessonResult lesson = lessons.get(i);
      double worth =
          Math.round(
                  1e4
                      * points
                      * assignment.share(assignment.parts().get(i))
                      / lesson.steps().size())
              / 1e4;
      for (LessonResult.StepResult step : lesson.steps()) {
        tests.add(
            new StepTest(
                (i + 1) + "." + step.number(),
                lesson.title() + ", step " + step.number() + ": " + step.title(),
                step.passed() ? worth : 0,
                worth,
                step.passed() ? "passed" : "failed",
                feedback(lesson, step, pictures),
                "html",
                "visible"));
      }
    }
    BigDecimal score = Results.rounded(tests.stream().mapToDouble(StepTest::score).sum());
    return new ObjectMapper()
        .writerWithDefaultPrettyPrinter()
        .writeValueAsBytes(new Page(score, output, "text", tests));
  }

  private static String feedback(
      LessonResult lesson, LessonResult.StepResult step, Pictures pictures) {
    if (step.cases() == 0) {
      return "<pre>" + Escapers.HTML.escape(lesson.problem()) + "</pre>";
    }
    String text =
        (step.casesPassed() + "/" + step.cases() + " cases\n\n" + step.firstFailure()).strip();
    String html = "<pre>" + Escapers.HTML.escape(text) + "</pre>";
    if (lesson.failingCase() == null || lesson.failingCase().step() != step.number()) {
      return html;
    }
    String picture = pictures.of(lesson);
    return html
        + "<p>"
        + Escapers.HTML.escape(lesson.advice())
        + "</p>"
        + (picture.isEmpty() ? "" : "<img width=600 alt='The failing case' src='" + picture + "'>");
  }
}

package collision.instructor.reports;

import collision.instructor.judging.Assignment;
import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** One student's result as Gradescope reads it: a test for each step. */
public final class GradescopeResults {
  record Outcome(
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

  private static final Page STEP = Page.plain("gradescope");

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
      LessonView view = LessonView.forStudent(lesson, lesson.score(), pictures);
      for (LessonView.StepView stepView : view.steps()) {
        LessonResult.StepResult step = stepView.step();
        tests.add(
            new StepTest(
                (i + 1) + "." + step.number(),
                lesson.title() + ", step " + step.number() + ": " + step.title(),
                step.passed() ? worth : 0,
                worth,
                step.passed() ? "passed" : "failed",
                feedback(view, stepView),
                "html",
                "visible"));
      }
    }
    BigDecimal score = Results.rounded(tests.stream().mapToDouble(StepTest::score).sum());
    return new ObjectMapper()
        .writerWithDefaultPrettyPrinter()
        .writeValueAsBytes(new Outcome(score, output, "text", tests));
  }

  /** The message goes with the step that it is about, or with every step if nothing ran. */
  private static String feedback(LessonView lesson, LessonView.StepView step) {
    boolean explained = step.main() || lesson.result().failingCase() == null;
    return STEP.text(Map.of("lesson", lesson, "view", step, "explained", explained)).strip();
  }
}

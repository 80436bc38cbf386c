package collision.instructor.regrade;

import collision.instructor.intake.Submission;
import collision.instructor.judging.Assignment;
import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import collision.instructor.results.StudentResult.Change;
import collision.instructor.results.StudentResult.Look;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Changes what the code earned: first lessons' scores, then for lateness, and last the total.
 *
 * @param latePenalty points of 100
 */
public record Regrade(Assignment assignment, Adjustments adjustments, double latePenalty) {
  public StudentResult of(StudentResult student, Submission submission) {
    List<Change> changes = new ArrayList<>();
    BigDecimal total = withLessonScores(student, changes);

    Optional<Adjustment> ruling = adjustments.of(student.student(), Adjustment.LATE);
    boolean excused = ruling.filter(said -> said.value().signum() == 0).isPresent();
    boolean late = student.late() || (ruling.isPresent() && !excused);
    if (late && excused) {
      changes.add(new Change("", "Lateness excused", ruling.orElseThrow().reason(), total, total));
    } else if (late && latePenalty > 0) {
      BigDecimal after = Results.rounded(Math.max(0, total.doubleValue() - latePenalty));
      String reason = ruling.map(Adjustment::reason).or(submission::whyLate).orElseThrow();
      changes.add(new Change("", "Late penalty", reason, total, after));
      total = after;
    }

    Optional<Adjustment> fixed = adjustments.of(student.student(), Adjustment.TOTAL);
    if (fixed.isPresent()) {
      BigDecimal after = Results.rounded(fixed.orElseThrow().value().doubleValue());
      changes.add(new Change("", "Adjusted total", fixed.orElseThrow().reason(), total, after));
      total = after;
    }

    // What the instructor has ruled on needs no second look.
    boolean settled =
        student.lessons().stream().allMatch(lesson -> isSet(student, lesson.lesson()));
    List<Look> looks =
        student.looks().stream()
            .filter(look -> !settled && !isSet(student, look.lesson()))
            .toList();
    List<String> notes = new ArrayList<>(student.notes());
    if (late && !student.late()) {
      notes.add(0, "Late.");
    }
    return new StudentResult(
        student.student(),
        student.platform(),
        student.id(),
        late,
        total,
        !looks.isEmpty(),
        notes,
        student.lessons(),
        student.unread() && !settled,
        looks,
        student.notChosen(),
        changes);
  }

  private boolean isSet(StudentResult student, String lesson) {
    return adjustments.of(student.student(), Adjustment.TOTAL).isPresent()
        || adjustments.of(student.student(), lesson).isPresent();
  }

  private BigDecimal withLessonScores(StudentResult student, List<Change> changes) {
    double total = 0;
    for (int i = 0; i < student.lessons().size(); i++) {
      LessonResult lesson = student.lessons().get(i);
      double score = 100 * lesson.fractionPassed();
      Optional<Adjustment> set = adjustments.of(student.student(), lesson.lesson());
      if (set.isPresent()) {
        BigDecimal after = Results.rounded(set.orElseThrow().value().doubleValue());
        changes.add(
            new Change(
                lesson.lesson(),
                "Adjusted score",
                set.orElseThrow().reason(),
                lesson.score(),
                after));
        score = after.doubleValue();
      }
      total += score * assignment.share(assignment.parts().get(i));
    }
    return Results.rounded(total);
  }
}

package collision.instructor.judging;

import collision.instructor.files.WorkFolder;
import collision.instructor.intake.AnswerFiles;
import collision.instructor.intake.Contents;
import collision.instructor.intake.Submission;
import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import collision.kit.course.Lesson;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Grades submissions one after another. */
final class Grader implements AutoCloseable {
  private final Assignment assignment;
  private final WorkFolder work;
  private final LessonGrader lessonGrader = new LessonGrader();

  Grader(Assignment assignment, WorkFolder work) {
    this.assignment = assignment;
    this.work = work;
  }

  StudentResult grade(Submission submission) {
    Contents contents = submission.read(work);
    List<String> notes = new ArrayList<>(submission.late() ? List.of("Late.") : List.of());
    notes.addAll(contents.problems());
    boolean needsLook = !contents.problems().isEmpty();
    List<LessonResult> lessons = new ArrayList<>();
    double total = 0;
    for (Assignment.Part part : assignment.parts()) {
      Optional<AnswerFiles> files = contents.answerTo(part.lesson());
      LessonResult result =
          files
              .map(found -> lessonGrader.grade(part, found))
              .orElseGet(() -> missing(part.lesson(), contents));
      lessons.add(result);
      total += 100 * result.fractionPassed() * assignment.share(part);
      Stream.concat(result.note().stream(), files.flatMap(AnswerFiles::note).stream())
          .forEach(note -> notes.add(part.lesson().id() + ": " + note));
      needsLook |= result.status().needsLook() || files.filter(AnswerFiles::doubtful).isPresent();
    }
    notes.addAll(contents.notes());
    return new StudentResult(
        submission.student(),
        submission.platform(),
        submission.id(),
        submission.late(),
        Results.rounded(total),
        needsLook,
        notes,
        lessons,
        false,
        List.of(),
        List.of(),
        List.of());
  }

  private static LessonResult missing(Lesson lesson, Contents contents) {
    List<String> found = contents.someFiles();
    String problem =
        "No "
            + lesson.answerName()
            + ".java was found.\n"
            + (found.isEmpty()
                ? "The submission has no files that could be read."
                : "Files seen: " + String.join(", ", found));
    return LessonResult.notRun(lesson, LessonResult.Status.MISSING, problem, List.of());
  }

  @Override
  public void close() {
    lessonGrader.close();
  }
}

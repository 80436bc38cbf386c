package collision.instructor.returns;

import collision.instructor.gradebook.Gradebook;
import collision.instructor.intake.Platform;
import collision.instructor.results.Results.UploadStep;
import java.util.List;
import java.util.Optional;

/** What to upload where. Grades go first: on Moodle, feedback files make the worksheet stale. */
public final class UploadSteps {
  private static final String THIRD_PARTIES =
      " This format is known only from third parties, so check one student afterwards.";

  private UploadSteps() {}

  /**
   * The grades and then the feedback.
   *
   * @param book the gradebook's platform, if one was given
   */
  public static List<UploadStep> of(
      Optional<Platform> book, Optional<Gradebook.Filled> filled, Returns returns) {
    UploadStep grades =
        filled.filter(copy -> copy.count() > 0).isPresent()
            ? new UploadStep(
                "gradebook.csv", grades(book.orElseThrow(), filled.orElseThrow().hasComments()))
            : new UploadStep(
                "grades.csv",
                book.isPresent()
                    ? "Nothing went into the gradebook, so there is none to upload. The totals are"
                        + " here."
                    : "Enter the totals by hand, or grade again with --gradebook for a file to"
                        + " upload.");
    return List.of(
        grades,
        returns.isEmpty()
            ? new UploadStep("feedback", pages(returns.platform()))
            : new UploadStep(
                "return.zip",
                feedback(returns.platform(), book.equals(Optional.of(returns.platform())))));
  }

  private static String grades(Platform platform, boolean comments) {
    String holds = comments ? " It holds comments too." : "";
    return switch (platform) {
      case CANVAS -> "In Canvas: Grades, then Import.";
      case MOODLE ->
          "In Moodle's assignment: \"Upload grading worksheet\", before any feedback files."
              + holds
              + " Moodle skips a row whose grade changed after you downloaded the worksheet.";
      case BLACKBOARD ->
          "In Blackboard's Grade Center: Work Offline, then Upload."
              + (comments ? holds : " For comments, download the one column with its comments.")
              + THIRD_PARTIES;
      default -> "In Brightspace: Grades, Enter Grades, then Import." + THIRD_PARTIES;
    };
  }

  private static String feedback(Platform platform, boolean checked) {
    return switch (platform) {
      case CANVAS -> "On the assignment's page in Canvas: \"Re-Upload Submissions\".";
      case MOODLE ->
          "In Moodle's assignment: \"Upload multiple feedback files in a zip\"."
              + (checked
                  ? ""
                  : " Not if this is group work, or files would reach the wrong people: grade"
                      + " again with the worksheet as --gradebook.");
      default -> "In Brightspace's submissions: \"Add Feedback Files\"." + THIRD_PARTIES;
    };
  }

  private static String pages(Platform platform) {
    return platform == Platform.BLACKBOARD
        ? "Blackboard takes no zip of feedback. Attach a page to an attempt if you want to send it."
        : "Send each student their own page.";
  }
}

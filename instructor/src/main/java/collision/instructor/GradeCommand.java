package collision.instructor;

import collision.instructor.files.BadInput;
import collision.instructor.files.WorkFolder;
import collision.instructor.gradebook.Gradebook;
import collision.instructor.intake.Download;
import collision.instructor.judging.Assignment;
import collision.instructor.judging.Marking;
import collision.instructor.reports.OutputFolder;
import collision.instructor.reports.Overview;
import collision.instructor.results.Results;
import collision.kit.drawing.Picture;
import collision.kit.running.Plain;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** Turns a download into grades. */
@Command(
    name = "grade",
    description = "Grade a whole class, offline.",
    sortOptions = false,
    footer = {
      "%nWrites grades.csv, results.json, report.html and a page for each student in feedback/.",
      "%nExample:",
      "  java -jar collision-course.jar grade submissions.zip --out grades --lessons 1,2"
    })
final class GradeCommand implements Callable<Integer> {
  @Spec CommandLine.Model.CommandSpec spec;

  @Parameters(
      paramLabel = "<folder or zip>",
      description = "A folder for each student, or the zip from Canvas, Moodle or Blackboard.")
  Path input;

  @Option(
      names = "--out",
      required = true,
      paramLabel = "DIR",
      description =
          "Where results go. Earlier results there are moved to DIR/previous-1 and so on.")
  Path out;

  @Mixin GradingOptions grading;

  @Option(
      names = "--gradebook",
      paramLabel = "FILE",
      description =
          "Your Canvas gradebook export or Moodle worksheet. A filled-in copy is written to"
              + " DIR/gradebook.csv.")
  Path gradebookFile;

  @Option(
      names = "--column",
      paramLabel = "TITLE",
      defaultValue = "",
      description = "The gradebook column to fill, if there is more than one assignment.")
  String column;

  @Option(
      names = "--points",
      paramLabel = "NUMBER",
      description =
          "What a total of 100 is worth in the gradebook. Default: what the gradebook says.")
  Double points;

  @Override
  public Integer call() throws IOException, InterruptedException {
    Assignment assignment = grading.assignment();
    if (gradebookFile == null && (points != null || !column.isEmpty())) {
      throw new BadInput(
          "--column and --points describe a gradebook. Add --gradebook FILE, or leave them out.");
    }
    Optional<Gradebook> gradebook =
        gradebookFile == null
            ? Optional.empty()
            : Optional.of(Gradebook.read(gradebookFile, column, Optional.ofNullable(points)));
    Results results;
    OutputFolder folder;
    try (WorkFolder work = WorkFolder.temporary();
        Download download = new Download(input, work)) {
      folder = new OutputFolder(out, input);
      Progress progress = new Progress(spec.commandLine().getErr(), download.submissions().size());
      results =
          Marking.of(assignment, download.submissions(), work, progress::advance)
              .withNotices(download.notices());
    }
    Optional<Gradebook.Filled> filled = gradebook.map(book -> book.fill(results.students()));
    Results complete =
        results
            .withNotices(Picture.possible() ? List.of() : List.of(Picture.IMPOSSIBLE))
            .withNotices(filled.map(Gradebook.Filled::notices).orElse(List.of()));
    Optional<Path> previous = folder.write(complete, filled.map(Gradebook.Filled::content));
    summarise(complete, filled, previous);
    return 0;
  }

  private void summarise(
      Results results, Optional<Gradebook.Filled> filled, Optional<Path> previous) {
    PrintWriter terminal = spec.commandLine().getOut();
    Overview overview = new Overview(results);
    terminal.printf(
        "%nGraded %s with seed %s. Mean %s, median %s, full marks %s.%n",
        overview.classSize(),
        results.seed(),
        overview.mean(),
        overview.median(),
        overview.fullMarks());
    overview.commonMistakes().stream()
        .findFirst()
        .ifPresent(
            common ->
                terminal.printf(
                    "Commonest mistake: %s (%s, %s).%n",
                    common.mistake().name(), common.lesson(), common.count()));
    list(
        terminal,
        "Needing a look",
        overview.needingALook().stream()
            .map(student -> student.student() + ": " + String.join(" ", student.notes()))
            .toList());
    list(terminal, "Please note", results.notices());
    terminal.printf(
        "%n  Report     %s%n  Grades     %s%n  Feedback   %s%n",
        out.resolve("report.html"), out.resolve("grades.csv"), out.resolve("feedback"));
    filled.ifPresent(
        book ->
            terminal.printf(
                "  Gradebook  %s (%s filled in)%n", out.resolve("gradebook.csv"), book.count()));
    previous.ifPresent(folder -> terminal.printf("  Earlier results were moved to %s%n", folder));
    terminal.flush();
  }

  private static void list(PrintWriter terminal, String heading, List<String> lines) {
    int most = 10;
    if (!lines.isEmpty()) {
      terminal.printf("%n%s (%s):%n", heading, lines.size());
      lines.stream().limit(most).forEach(line -> terminal.println("  " + Plain.line(line, 160)));
    }
    if (lines.size() > most) {
      terminal.println("  The other " + (lines.size() - most) + " are in the report.");
    }
  }
}

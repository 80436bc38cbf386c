package collision.benchmark;

import collision.authoring.Checkpoints;
import collision.kit.course.Course;
import collision.kit.course.Lesson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.regex.Pattern;

/** How quickly a class is graded. */
final class GradingBenchmark {
  private static final List<Lesson> CORE = Course.lessons().subList(0, 3);

  private GradingBenchmark() {}

  static void againstMaven(Scratch scratch) throws IOException, InterruptedException {
    double maven = scratch.warmMavenTest(CORE);
    double grader = grade(scratch, 200);
    System.out.printf(
        "Warm mvn test %.2f s a submission, so %.0f s for 200; the grader is %.0f times faster%n",
        maven, 200 * maven, 200 * maven / grader);
  }

  static void scale(Scratch scratch) throws IOException, InterruptedException {
    for (int students : List.of(500, 1000, 2000)) {
      grade(scratch, students);
    }
  }

  private static double grade(Scratch scratch, int students)
      throws IOException, InterruptedException {
    Path submissions = madeUpClass(scratch.folder.resolve("class-of-" + students), students);
    long start = System.nanoTime();
    String summary = Scratch.run(scratch.grade(submissions));
    double seconds = Benchmark.secondsSince(start);
    int heap =
        Pattern.compile("(\\d+)M->")
            .matcher(Files.readString(scratch.folder.resolve("gc.log")))
            .results()
            .mapToInt(found -> Integer.parseInt(found.group(1)))
            .max()
            .orElseThrow();
    summary.lines().filter(line -> line.startsWith("Graded")).forEach(System.out::println);
    System.out.printf(
        "  %.1f s, %.0f ms a student, at most %s MB of heap in use%n",
        seconds, 1000 * seconds / students, heap);
    return seconds;
  }

  /**
   * No two files are alike. Half are right, a quarter unfinished and a quarter have a slip to
   * diagnose. Of 100 students, one loops and three have a typo.
   */
  private static Path madeUpClass(Path folder, int students) throws IOException {
    Random random = new Random(1);
    for (int student = 0; student < students; student++) {
      for (Lesson lesson : CORE) {
        int steps = lesson.steps().size();
        int kind = random.nextInt(4);
        String text =
            kind == 0
                ? Benchmark.withSlip(lesson, random)
                : Checkpoints.source(lesson, kind == 1 ? random.nextInt(steps) : steps);
        String extra = "int student" + student + " = " + student + ";";
        if (lesson == CORE.get(0)) {
          extra +=
              student % 100 == 50
                  ? "while (student" + student + " > 0) {}"
                  : student % 100 < 3 ? "oops" : "";
        }
        Path file = folder.resolve("sample-" + student).resolve(lesson.answerPath());
        Files.createDirectories(file.getParent());
        Files.writeString(file, text.replaceFirst("boolean collides\\(.*\\{", "$0 " + extra));
      }
    }
    return folder;
  }
}

package collision.benchmark;

import collision.instructor.files.WorkFolder;
import collision.instructor.reports.ReportBenchmark;
import java.util.List;

/** The benchmarks of docs/performance.md. Each runs the real commands on a scratch handout. */
final class Benchmark {
  private Benchmark() {}

  public static void main(String[] args) throws Exception {
    System.out.printf(
        "Java %s, %s, %s cores%n",
        System.getProperty("java.version"),
        System.getProperty("os.name"),
        Runtime.getRuntime().availableProcessors());
    try (WorkFolder work = WorkFolder.temporary()) {
      Scratch scratch = new Scratch(work.use(folder -> folder));
      switch (args[0]) {
        case "live" -> LiveBenchmark.saves(scratch);
        case "drag" -> LiveBenchmark.drag(scratch);
        case "grading" -> GradingBenchmark.againstMaven(scratch);
        case "maven" -> MavenBenchmark.againstBareProject(scratch);
        case "scale" -> GradingBenchmark.scale(scratch);
        case "report" -> ReportBenchmark.run(work.use(folder -> folder));
        default ->
            throw new IllegalArgumentException(
                "Use -Dbenchmark= live, drag, grading, maven, scale or report.");
      }
    }
  }

  static double median(List<Double> values) {
    return values.stream().sorted().skip(values.size() / 2).findFirst().orElseThrow();
  }

  static double secondsSince(long nanoTime) {
    return (System.nanoTime() - nanoTime) / 1e9;
  }
}

package collision.instructor.reports;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.DoubleSupplier;
import java.util.stream.DoubleStream;

/**
 * The report of 2,000 students in Chromium, beside one that builds every student's part at once.
 */
public final class ReportBenchmark {
  private static final int STUDENTS = 2000;
  private static final int RUNS = 5;

  /** Does something, and gives the milliseconds from a start until the next frame is drawn. */
  private static final String TIMED =
      "new Promise(done => { const start = %s; %s;"
          + " requestAnimationFrame(() => setTimeout(() => done(performance.now() - start))); })";

  private ReportBenchmark() {}

  public static void run(Path folder) throws IOException {
    try (Browser browser = new Browser()) {
      MadeUpClass.writePages(MadeUpClass.of(MadeUpClass.samples(STUDENTS)), folder);
      Path report = folder.resolve("report.html");
      Path eager =
          Files.writeString(
              folder.resolve("eager.html"),
              Files.readString(report).replace("noscript>", "details>"));
      double slow = median(() -> opening(browser, eager));
      double quick = median(() -> opening(browser, report));
      System.out.printf(
          "%s students, %.1f MB. Medians of %s.%nOpening: %.0f ms, %.2f of the %.0f ms with every"
              + " student built at once.%n",
          STUDENTS, Files.size(report) / 1e6, RUNS, quick, quick / slow, slow);
      String search = "$('#search').value = '%s'; $('#search').dispatchEvent(new Event('input'))";
      time(browser, "Sorting", "", "$('#class thead .number button').click()");
      time(browser, "Searching", search.formatted(""), search.formatted("sample 19"));
      time(browser, "Clearing a search", search.formatted("sample 19"), search.formatted(""));
      time(browser, "Opening a student", "$('dialog').close()", "$('#class tbody a').click()");
      time(browser, "The next student", "", "$('#following').click()");
    }
  }

  private static double opening(Browser browser, Path page) {
    browser.open(page, "", 1280);
    return browser.ask(TIMED.formatted("0", "")).asDouble();
  }

  private static void time(Browser browser, String what, String before, String action) {
    double millis =
        median(
            () -> {
              browser.ask(TIMED.formatted("0", before));
              return browser.ask(TIMED.formatted("performance.now()", action)).asDouble();
            });
    System.out.printf("%s: %.0f ms%n", what, millis);
  }

  private static double median(DoubleSupplier run) {
    return DoubleStream.generate(run).limit(RUNS).sorted().toArray()[RUNS / 2];
  }
}

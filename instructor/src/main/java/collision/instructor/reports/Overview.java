package collision.instructor.reports;

import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;

/** The class as a whole: what the top of the report and the closing summary say. */
public record Overview(Results results) {
  /** One bar of a chart. */
  record Bar(String label, String value, long percent) {}

  /** A lesson's pass rates. */
  record Rates(String title, List<Bar> steps) {}

  /** A mistake and everyone who made it, with the case that the first of them failed. */
  public record CommonMistake(
      String lesson,
      LessonResult.NamedMistake mistake,
      LessonResult example,
      List<StudentResult> students) {
    public String count() {
      return Overview.count(students.size());
    }
  }

  public String classSize() {
    return count(results.students().size());
  }

  public BigDecimal mean() {
    return Results.rounded(totals().average().orElseThrow());
  }

  public BigDecimal median() {
    double[] sorted = totals().sorted().toArray();
    return Results.rounded((sorted[(sorted.length - 1) / 2] + sorted[sorted.length / 2]) / 2);
  }

  public long fullMarks() {
    return totals().filter(total -> total == 100).count();
  }

  public List<StudentResult> needingALook() {
    return results.students().stream().filter(StudentResult::needsLook).toList();
  }

  /** The commonest first. */
  public List<CommonMistake> commonMistakes() {
    Map<String, CommonMistake> found = new TreeMap<>();
    for (StudentResult student : results.students()) {
      for (LessonResult lesson : student.lessons()) {
        if (lesson.mistake() != null) {
          found
              .computeIfAbsent(
                  lesson.lesson() + lesson.mistake().id(),
                  any ->
                      new CommonMistake(
                          lesson.lesson(), lesson.mistake(), lesson, new ArrayList<>()))
              .students()
              .add(student);
        }
      }
    }
    return found.values().stream()
        .sorted(Comparator.comparingInt(common -> -common.students().size()))
        .toList();
  }

  /** Totals in tens, with 100 on its own. */
  List<Bar> distribution() {
    int[] counts = new int[11];
    totals().forEach(total -> counts[(int) total / 10]++);
    int tallest = IntStream.of(counts).max().orElseThrow();
    return IntStream.range(0, counts.length)
        .mapToObj(
            i ->
                new Bar(
                    i == 10 ? "100" : 10 * i + "+",
                    counts[i] == 0 ? "" : String.valueOf(counts[i]),
                    100L * counts[i] / tallest))
        .toList();
  }

  List<Rates> passRates() {
    List<StudentResult> students = results.students();
    return IntStream.range(0, results.lessons().size())
        .mapToObj(
            lesson ->
                new Rates(
                    results.lessons().get(lesson).title(),
                    students.get(0).lessons().get(lesson).steps().stream()
                        .map(
                            step -> {
                              long passed =
                                  students.stream()
                                      .filter(
                                          student ->
                                              student
                                                  .lessons()
                                                  .get(lesson)
                                                  .steps()
                                                  .get(step.number() - 1)
                                                  .passed())
                                      .count();
                              long percent = Math.round(100.0 * passed / students.size());
                              return new Bar(
                                  step.number() + " " + step.title(), percent + "%", percent);
                            })
                        .toList()))
        .toList();
  }

  private DoubleStream totals() {
    return results.students().stream().mapToDouble(student -> student.total().doubleValue());
  }

  private static String count(int students) {
    return students + (students == 1 ? " student" : " students");
  }
}

package collision.instructor.reports;

import collision.instructor.results.LessonResult;
import collision.instructor.results.StudentResult;
import collision.kit.running.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** A file with its lines apart, so that they can be numbered and marked. */
record Listing(String path, List<Line> lines) {
  /** Why a line stands out. The names are classes in the style sheet. */
  enum Mark {
    PLAIN,
    SUSPECT,
    SKIPPED,
    DIFFERENT
  }

  /**
   * One line.
   *
   * @param value what it came to in the failing case, or empty
   */
  record Line(int number, String text, String value, Mark mark) {
    boolean marked() {
      return mark != Mark.PLAIN;
    }
  }

  /** A file that was graded. */
  static Listing of(Source file, LessonResult answer) {
    List<Line> lines = new ArrayList<>();
    for (String text : file.text().lines().toList()) {
      lines.add(new Line(lines.size() + 1, text, "", Mark.PLAIN));
    }
    return new Listing(file.path(), lines);
  }

  /** A file that was passed over, marked where it has a line that the graded files lack. */
  static Listing of(StudentResult.NotChosen file, List<Source> graded) {
    Set<String> known =
        graded.stream()
            .flatMap(source -> source.text().lines())
            .map(String::strip)
            .collect(Collectors.toSet());
    List<Line> lines = new ArrayList<>();
    for (String text : file.text().lines().toList()) {
      boolean same = text.isBlank() || known.contains(text.strip());
      lines.add(new Line(lines.size() + 1, text, "", same ? Mark.PLAIN : Mark.DIFFERENT));
    }
    return new Listing(file.path(), lines);
  }

  boolean hasValues() {
    return lines.stream().anyMatch(line -> !line.value.isEmpty());
  }
}

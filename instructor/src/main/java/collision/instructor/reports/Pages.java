package collision.instructor.reports;

import collision.instructor.files.Bundled;
import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import collision.instructor.results.StudentResult;
import com.samskivert.mustache.Mustache;
import com.samskivert.mustache.Template;
import java.io.StringReader;
import java.io.Writer;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** The class report and the students' feedback. Each is one HTML file that needs no other. */
final class Pages {
  /** What the templates see of a lesson. */
  record LessonView(LessonResult result, String picture, List<Listing> listings) {}

  /** A file with its lines apart, so that they can be numbered. */
  record Listing(String path, List<String> lines) {}

  /** What the templates see of a student. */
  record StudentView(StudentResult result, String page, List<LessonView> views) {}

  /** A student's name as a link to their place in the report. */
  record Link(String student, String page, List<String> notes) {}

  /** A mistake worth teaching again. */
  record Reteach(Overview.CommonMistake common, String picture, List<Link> links) {}

  private static final int MOST_RETAUGHT = 8;

  private final Results results;
  private final Map<String, String> pageNames = new HashMap<>();
  private final Pictures pictures = new Pictures();
  private final Mustache.Compiler templates =
      Mustache.compiler()
          .emptyStringIsFalse(true)
          .zeroIsFalse(true)
          .withLoader(name -> new StringReader(Bundled.text("templates/" + name)));
  private final Template feedback = templates.loadTemplate("feedback.html");

  Pages(Results results) {
    this.results = results;
    Set<String> taken = new HashSet<>();
    for (StudentResult student : results.students()) {
      String stem = stem(student.student());
      String name = stem;
      for (int number = 2; !taken.add(name); number++) {
        name = stem + "-" + number;
      }
      pageNames.put(student.student(), name);
    }
  }

  /** A name's letters and digits, as a file name that Windows accepts too. */
  private static String stem(String student) {
    String words = student.toLowerCase(Locale.ROOT).replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    String stem = StringUtils.strip(StringUtils.left(words, 60), "-");
    try {
      return Path.of(stem.replaceFirst("^(|con|prn|aux|nul|com\\d|lpt\\d)$", "student$1"))
          .toString();
    } catch (InvalidPathException e) {
      // In an ASCII locale, Java cannot name any other file.
      return stem(StringUtils.stripAccents(stem).replaceAll("\\P{ASCII}", ""));
    }
  }

  String fileName(StudentResult student) {
    return pageNames.get(student.student()) + ".html";
  }

  String feedback(StudentResult student) {
    return feedback.execute(Map.of("view", view(student, true)));
  }

  void writeReport(Writer out) {
    Overview overview = new Overview(results);
    // One view at a time, so that a big class is never in memory twice.
    Iterable<StudentView> students =
        () -> results.students().stream().map(student -> view(student, false)).iterator();
    List<Reteach> reteach =
        overview.commonMistakes().stream()
            .limit(MOST_RETAUGHT)
            .map(
                common ->
                    new Reteach(common, pictures.of(common.example()), links(common.students())))
            .toList();
    List<Link> looks = links(overview.needingALook());
    templates
        .loadTemplate("report.html")
        .execute(
            Map.of(
                "results",
                results,
                "overview",
                overview,
                "reteach",
                reteach,
                "looks",
                looks,
                "lookCount",
                looks.size(),
                "noticeCount",
                results.notices().size(),
                "students",
                students),
            out);
  }

  private List<Link> links(List<StudentResult> students) {
    return students.stream()
        .map(
            student ->
                new Link(student.student(), pageNames.get(student.student()), student.notes()))
        .toList();
  }

  private StudentView view(StudentResult student, boolean withPictures) {
    return new StudentView(
        student,
        pageNames.get(student.student()),
        student.lessons().stream()
            .map(
                lesson ->
                    new LessonView(
                        lesson,
                        withPictures ? pictures.of(lesson) : "",
                        lesson.files().stream()
                            .map(file -> new Listing(file.path(), file.text().lines().toList()))
                            .toList()))
            .toList());
  }
}

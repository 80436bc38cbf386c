package collision.instructor.intake;

import collision.kit.course.Course;
import collision.kit.course.Lesson;
import collision.kit.running.Outline;
import collision.kit.running.Source;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;

/**
 * The files that answer one lesson.
 *
 * @param asSubmitted the answer, then the helpers it uses
 * @param toCompile the same files, with helpers moved into the answer's package where they need it
 * @param note how the answer was chosen, if there was a choice
 * @param doubtful whether an instructor should check that choice
 */
public record AnswerFiles(
    String className,
    List<Source> asSubmitted,
    List<Source> toCompile,
    Optional<String> note,
    boolean doubtful) {
  static Optional<AnswerFiles> choose(Lesson lesson, List<JavaFile> files, String latestAttempt) {
    Comparator<JavaFile> preference =
        Comparator.<JavaFile, String>comparing(file -> file.upload().attempt())
            .thenComparing(file -> file.isNamed(lesson.answerName()))
            .thenComparing(file -> file.upload().number())
            .thenComparing(file -> ("/" + file.path()).endsWith("/" + lesson.answerPath()))
            .thenComparing(
                file ->
                    file.path().endsWith(lesson.answerPath().substring(lesson.id().length() + 1)))
            .thenComparing(JavaFile::copyNumber)
            .reversed();
    List<JavaFile> candidates =
        files.stream()
            .filter(file -> couldAnswer(lesson, file))
            .sorted(preference.thenComparing(AnswerFiles::isStarter))
            .toList();
    if (candidates.isEmpty()) {
      return Optional.empty();
    }
    JavaFile answer = candidates.get(0);
    List<JavaFile> rivals =
        candidates.stream()
            .filter(
                file ->
                    file.upload().attempt().equals(answer.upload().attempt()) && !isStarter(file))
            .filter(
                file -> !file.outline().source().text().equals(answer.outline().source().text()))
            .toList();
    boolean earlier = !answer.upload().attempt().equals(latestAttempt);
    boolean doubtful =
        earlier
            || rivals.stream()
                .anyMatch(
                    rival ->
                        preference.compare(answer, rival) == 0
                            || isStarter(answer)
                            || !answer.isNamed(lesson.answerName()));
    List<Outline> used = answer.outline().withHelpers(helpers(lesson, answer, files));
    return Optional.of(
        new AnswerFiles(
            className(lesson, answer.outline()),
            used.stream().map(Outline::source).toList(),
            used.stream().map(file -> inPackageOf(answer.outline(), file, used)).toList(),
            note(answer, rivals, earlier),
            doubtful));
  }

  private static boolean couldAnswer(Lesson lesson, JavaFile file) {
    List<String> types = file.outline().types();
    return types.contains(lesson.answerName())
        || (file.isNamed(lesson.answerName())
            && Course.lessons().stream().map(Lesson::answerName).noneMatch(types::contains));
  }

  private static boolean isStarter(JavaFile file) {
    return file.outline().mentions().contains("UnsupportedOperationException")
        && file.outline().source().text().contains("\"not started\"");
  }

  private static Optional<String> note(JavaFile answer, List<JavaFile> rivals, boolean earlier) {
    if (earlier) {
      return Optional.of(
          "The latest attempt has no answer, so the one of "
              + answer.upload().attempt()
              + " was graded.");
    }
    return rivals.stream()
        .findFirst()
        .map(
            rival ->
                (rivals.size() + 1)
                    + " files could be the answer. Graded "
                    + answer.path()
                    + ", not "
                    + rival.path()
                    + ".");
  }

  private static String className(Lesson lesson, Outline answer) {
    String name =
        answer.types().isEmpty() || answer.types().contains(lesson.answerName())
            ? lesson.answerName()
            : answer.types().get(0);
    return answer.packageName().isEmpty() ? name : answer.packageName() + "." + name;
  }

  /** Files the answer could mean, the likeliest first. The lesson's shapes are never replaced. */
  private static List<Outline> helpers(Lesson lesson, JavaFile answer, List<JavaFile> files) {
    List<String> shapes =
        lesson.question().opening().types().stream().map(Class::getSimpleName).toList();
    List<Outline> all = files.stream().map(JavaFile::outline).toList();
    return files.stream()
        .filter(file -> file.upload().attempt().compareTo(answer.upload().attempt()) <= 0)
        .filter(file -> Collections.disjoint(file.outline().types(), shapes))
        .filter(
            file ->
                file.folder().equals(answer.folder())
                    || file.outline().packageName().equals(answer.outline().packageName())
                    || isImported(file.outline(), all))
        .sorted(
            Comparator.<JavaFile, String>comparing(file -> file.upload().attempt())
                .thenComparing(
                    file -> StringUtils.getCommonPrefix(file.folder(), answer.folder()).length())
                .thenComparing(file -> file.upload().number())
                .thenComparing(JavaFile::copyNumber)
                .reversed())
        .map(JavaFile::outline)
        .toList();
  }

  private static boolean isImported(Outline helper, List<Outline> users) {
    String prefix = helper.packageName() + ".";
    return !helper.packageName().isEmpty()
        && users.stream()
            .map(user -> user.source().text())
            .anyMatch(
                text ->
                    text.contains(prefix + "*")
                        || helper.types().stream().anyMatch(type -> text.contains(prefix + type)));
  }

  /** Mends a package line that was changed in one file and not the other. Line numbers stay. */
  private static Source inPackageOf(Outline answer, Outline file, List<Outline> used) {
    if (file.packageName().equals(answer.packageName()) || isImported(file, used)) {
      return file.source();
    }
    String line = answer.packageName().isEmpty() ? "" : "package " + answer.packageName() + "; ";
    return new Source(file.source().path(), line + file.withoutPackage());
  }
}

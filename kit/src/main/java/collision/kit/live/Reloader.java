package collision.kit.live;

import collision.kit.course.Lesson;
import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Verdict;
import collision.kit.running.Answer;
import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.Outline;
import collision.kit.running.Program;
import collision.kit.running.Runner;
import collision.kit.running.Source;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/** Keeps an answer compiled and judged as its files change, and prints each new verdict. */
public final class Reloader implements AutoCloseable {
  /** How long to rest between looks at the folder. */
  public static final Duration POLL = Duration.ofMillis(10);

  private final Lesson lesson;
  private final AnswerFolder folder;
  private final Consumer<Status> report;
  private final AnswerCompiler compiler = new AnswerCompiler();
  private final Runner runner = new Runner();
  private Map<Source, Outline> outlines = Map.of();
  private Optional<List<Source>> compiled = Optional.empty();
  private Optional<Answer> answer = Optional.empty();
  private volatile Status status = Status.STARTING;

  /**
   * Starts the child JVMs.
   *
   * @param sources a {@code src/main/java} folder
   * @param report told of every new status
   */
  public Reloader(Lesson lesson, Path sources, Consumer<Status> report) {
    this.lesson = lesson;
    this.folder = new AnswerFolder(sources);
    this.report = report;
    compiler.start();
    runner.start();
  }

  public Status status() {
    return status;
  }

  /** The last version that compiled. */
  Optional<Answer> answer() {
    return answer;
  }

  /** Takes in any saves since the last call, and says whether the status changed. */
  public boolean refresh() {
    Optional<List<Source>> files = folder.changes();
    if (files.isEmpty()) {
      return false;
    }
    Map<Source, Outline> known = outlines;
    outlines = new LinkedHashMap<>();
    files
        .orElseThrow()
        .forEach(
            file ->
                outlines.put(file, known.containsKey(file) ? known.get(file) : Outline.of(file)));
    if (compiled.equals(Optional.of(sourcesOf(lesson.answerClass())))) {
      return false;
    }
    show(Optional.empty());
    return true;
  }

  /**
   * Loads a known mistake from the reference folder in place of the answer, or the answer again.
   */
  void show(Optional<KnownMistake> mistake) {
    String className = mistake.isPresent() ? lesson.mistakesClass() : lesson.answerClass();
    List<Source> sources = sourcesOf(className);
    compiled = Optional.of(sources);
    Compilation result =
        sources.isEmpty()
            ? new Compilation(
                Map.of(),
                "Cannot find " + className.replace('.', '/') + ".java. Put the file back.")
            : compiler.compile(sources);
    if (result.failed()) {
      status = new Status(status.verdict(), result.error(), status.mistake());
    } else {
      answer =
          Optional.of(
              runner.answerOf(
                  new Program(
                      result.classes(),
                      className,
                      mistake.map(KnownMistake::id).orElse("collides"))));
      status = new Status(Optional.of(Verdict.of(lesson, answer.orElseThrow())), "", mistake);
    }
    report.accept(status);
    runner.start();
  }

  /** The lesson's answer in a runner of the caller's, to compare a mistake with. */
  Optional<Answer> answerIn(Runner other) {
    List<Source> sources = sourcesOf(lesson.answerClass());
    return Optional.of(sources)
        .filter(found -> !found.isEmpty())
        .map(
            found ->
                other.answerOf(
                    Program.of(compiler.compile(found).classes(), lesson.answerClass())));
  }

  private List<Source> sourcesOf(String className) {
    String path = className.replace('.', '/') + ".java";
    String here = path.substring(0, path.lastIndexOf('/') + 1);
    List<Outline> nearestFirst =
        outlines.values().stream()
            .sorted(Comparator.comparing(outline -> !outline.source().path().startsWith(here)))
            .toList();
    return nearestFirst.stream()
        .filter(outline -> outline.source().path().equals(path))
        .flatMap(outline -> outline.withHelpers(nearestFirst).stream())
        .map(Outline::source)
        .toList();
  }

  @Override
  public void close() {
    compiler.close();
    runner.close();
  }
}

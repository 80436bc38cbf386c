package collision.kit.live;

import collision.kit.course.Lesson;
import collision.kit.course.Pair;
import collision.kit.feedback.KnownMistake;
import collision.kit.feedback.Verdict;
import collision.kit.running.Answer;
import collision.kit.running.Reply;
import collision.kit.running.Runner;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;

/**
 * The window's line to the answer. The window leaves questions and picks up the latest replies, and
 * never waits: compiling and asking happen on another thread.
 */
public final class LiveAnswer implements AutoCloseable {
  private final Reloader reloader;
  private final Terminal terminal;
  private final Runner referenceRunner = new Runner();
  private final Thread thread = new Thread(this::serve, "live answer");

  // Written by the window.
  private final AtomicReference<Optional<KnownMistake>> wantedMistake =
      new AtomicReference<>(Optional.empty());
  private volatile List<Pair> questions = List.of();
  private volatile Optional<HitMap.Request> wantedMap = Optional.empty();
  private volatile boolean closed;

  // Read by the window.
  private volatile List<Reply> replies = List.of();
  private volatile Optional<HitMap> map = Optional.empty();
  private volatile String trouble = "";
  private volatile boolean mapTooSlow;

  private List<Pair> answered = List.of();
  private Optional<KnownMistake> shownMistake = Optional.empty();
  private Optional<Answer> reference = Optional.empty();

  public LiveAnswer(Lesson lesson, Path sources, Terminal terminal) {
    this.terminal = terminal;
    reloader = new Reloader(lesson, sources, status -> terminal.report(status, Optional.empty()));
    thread.setDaemon(true);
  }

  /** From now on, follows saves and answers questions in the background. */
  public void start() {
    thread.start();
  }

  public void ask(List<Pair> pairs, Optional<HitMap.Request> mapRequest) {
    if (!pairs.equals(questions) || !mapRequest.equals(wantedMap)) {
      questions = pairs;
      wantedMap = mapRequest;
      LockSupport.unpark(thread);
    }
  }

  /** Puts a known mistake in the answer's place, or with none the answer back. */
  public void show(Optional<KnownMistake> mistake) {
    wantedMistake.set(mistake);
  }

  public Status status() {
    return reloader.status();
  }

  /** Replies to the latest questions that have been answered; none if the answer cannot run. */
  public List<Reply> replies() {
    return replies;
  }

  public Optional<HitMap> map() {
    return map;
  }

  /** Why the answer has been stopped until the next save, or empty if it has not. */
  public String trouble() {
    return trouble;
  }

  public boolean mapTooSlow() {
    return mapTooSlow;
  }

  private void serve() {
    while (!closed) {
      try {
        catchUp();
      } catch (RuntimeException e) {
        halt("could not be run: " + e);
      }
      LockSupport.parkNanos(Reloader.POLL.toNanos());
    }
  }

  /** One round of work, on the caller's thread. */
  public void catchUp() {
    if (reloader.refresh()) {
      shownMistake = Optional.empty();
      reference = Optional.empty();
      reloaded();
    }
    if (!wantedMistake.get().equals(shownMistake)) {
      shownMistake = wantedMistake.get();
      reference = reference.or(() -> reloader.answerIn(referenceRunner));
      reloader.show(shownMistake);
      reloaded();
    }
    reloader.answer().filter(answer -> trouble.isEmpty()).ifPresent(this::answerQuestions);
    reloader.answer().filter(answer -> trouble.isEmpty()).ifPresent(this::drawMap);
  }

  private void reloaded() {
    if (!status().compileError().isEmpty()) {
      return;
    }
    answered = List.of();
    map = Optional.empty();
    mapTooSlow = false;
    trouble =
        status()
            .verdict()
            .flatMap(Verdict::stopped)
            .map(outcome -> outcome.reply().trouble())
            .orElse("");
    if (!trouble.isEmpty()) {
      replies = List.of();
    }
  }

  private void answerQuestions(Answer answer) {
    List<Pair> pairs = questions;
    if (!pairs.equals(answered)) {
      answered = pairs;
      replies = answer.ask(pairs);
      replies.forEach(reply -> terminal.echo(reply.printed()));
      replies.stream()
          .filter(reply -> reply.kind() == Reply.Kind.STOPPED)
          .findFirst()
          .ifPresent(reply -> halt(reply.trouble()));
    }
  }

  private void halt(String why) {
    if (!why.equals(trouble)) {
      terminal.say("Your code " + why + ". Fix that and save again.");
    }
    trouble = why;
    replies = List.of();
    map = Optional.empty();
  }

  private void drawMap(Answer answer) {
    Optional<HitMap.Request> request = wantedMap;
    if (!mapTooSlow && !request.equals(map.map(HitMap::request))) {
      Optional<HitMap> made =
          request.map(wanted -> HitMap.of(wanted, pairs -> shade(answer, pairs)));
      map = made.filter(any -> !mapTooSlow);
    }
  }

  private List<HitMap.Shade> shade(Answer answer, List<Pair> pairs) {
    if (mapTooSlow) {
      return Collections.nCopies(pairs.size(), HitMap.Shade.NONE);
    }
    List<Reply> said = answer.ask(pairs);
    mapTooSlow = said.stream().anyMatch(reply -> reply.kind() == Reply.Kind.STOPPED);
    List<Reply> right =
        reference
            .filter(any -> shownMistake.isPresent())
            .map(other -> other.ask(pairs))
            .orElse(said);
    return IntStream.range(0, pairs.size())
        .mapToObj(i -> HitMap.Shade.of(said.get(i), right.get(i)))
        .toList();
  }

  @Override
  public void close() {
    closed = true;
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    reloader.close();
    referenceRunner.close();
  }
}

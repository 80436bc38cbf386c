package collision.kit.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.kit.running.Source;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Notices saves by reading the folder again and again. File events would be cheaper, but they miss
 * atomic saves, lag on macOS and may never arrive on WSL2.
 */
final class AnswerFolder {
  /** Long enough for an editor that empties a file to fill it again. */
  private static final Duration SETTLE = Duration.ofMillis(5);

  private final Path folder;
  private Optional<List<Source>> reported = Optional.empty();

  AnswerFolder(Path folder) {
    this.folder = folder;
  }

  /** The folder's Java files, if they differ from the last time this returned them. */
  Optional<List<Source>> changes() {
    try {
      Optional<List<Source>> now = Optional.of(read());
      if (now.equals(reported)) {
        return Optional.empty();
      }
      Thread.sleep(SETTLE.toMillis());
      if (now.orElseThrow().equals(read())) {
        reported = now;
        return now;
      }
    } catch (IOException | UncheckedIOException e) {
      // A file went away in the middle of a save. The next look will find it.
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return Optional.empty();
  }

  private List<Source> read() throws IOException {
    List<Source> sources = new ArrayList<>();
    if (!Files.isDirectory(folder)) {
      return sources;
    }
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.filter(AnswerFolder::isJava).sorted().toList()) {
        String path = folder.relativize(file).toString().replace(File.separatorChar, '/');
        sources.add(new Source(path, new String(Files.readAllBytes(file), UTF_8)));
      }
    }
    return sources;
  }

  /** Editors keep lock files and drafts under names such as {@code .#Name.java}. */
  private static boolean isJava(Path file) {
    String name = file.getFileName().toString();
    return name.endsWith(".java")
        && Character.isJavaIdentifierStart(name.charAt(0))
        && Files.isRegularFile(file);
  }
}

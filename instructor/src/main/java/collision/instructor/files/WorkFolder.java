package collision.instructor.files;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.FileUtils;

/** A folder for work in progress, removed at the end even if the run is interrupted. */
public final class WorkFolder implements AutoCloseable {
  /** Something done in the folder that an interruption must not cut in half. */
  @FunctionalInterface
  public interface Work<T> {
    T in(Path folder) throws IOException;
  }

  private final Path folder;
  private boolean removed;

  public WorkFolder(Path parent) throws IOException {
    folder = Files.createTempDirectory(parent, ".collision-course-");
    try {
      Runtime.getRuntime().addShutdownHook(new Thread(this::close));
    } catch (IllegalStateException alreadyInterrupted) {
      close();
    }
  }

  public static WorkFolder temporary() throws IOException {
    return new WorkFolder(FileUtils.getTempDirectory().toPath());
  }

  public synchronized <T> T use(Work<T> work) throws IOException {
    if (removed) {
      throw new IOException("interrupted");
    }
    return work.in(folder);
  }

  @Override
  public synchronized void close() {
    removed = true;
    FileUtils.deleteQuietly(folder.toFile());
  }
}

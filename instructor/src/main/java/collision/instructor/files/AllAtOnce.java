package collision.instructor.files;

import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;

/** Runs jobs on a thread each. */
public final class AllAtOnce {
  private AllAtOnce() {}

  /** Waits for every job to end, even if one fails, and then throws the first one's failure. */
  public static void run(List<Callable<Void>> jobs)
      throws ExecutionException, InterruptedException {
    ExecutorService threads = Executors.newFixedThreadPool(jobs.size());
    try {
      for (Future<Void> finished : threads.invokeAll(jobs)) {
        finished.get();
      }
    } finally {
      threads.shutdown();
    }
  }
}

package collision.kit.running;

import java.lang.management.ManagementFactory;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.concurrent.locks.LockSupport;

/**
 * Notices when the thread that made it spends too long on one job.
 *
 * <p>It counts the thread's processor time and the time it chooses to sleep, but not time spent
 * waiting for a processor, so a busy machine does not set it off.
 */
final class Watchdog {
  private static final Duration TICK = Duration.ofMillis(50);

  /** Most jobs are over in this many ticks, before the slow-loading clock is needed. */
  private static final int FREE_TICKS = 4;

  private final Thread worker = Thread.currentThread();
  private final Duration limit;
  private final Runnable alarm;
  private final AtomicReference<Object> job = new AtomicReference<>();

  Watchdog(Duration limit, Runnable alarm) {
    this.limit = limit;
    this.alarm = alarm;
    Thread thread = new Thread(this::watch, "watchdog");
    thread.setDaemon(true);
    thread.start();
  }

  void begin() {
    job.set(new Object());
  }

  void end() {
    job.set(null);
  }

  private void watch() {
    while (true) {
      LockSupport.parkNanos(TICK.toNanos());
      Object watched = job.get();
      if (watched != null && overruns(watched)) {
        alarm.run();
      }
    }
  }

  private boolean overruns(Object watched) {
    long start = 0;
    long asleep = 0;
    for (int tick = 0; job.get() == watched; tick++) {
      if (tick == FREE_TICKS) {
        start = processorTime();
      } else if (tick > FREE_TICKS) {
        asleep += worker.getState() == Thread.State.RUNNABLE ? 0 : TICK.toNanos();
        if (processorTime() - start + asleep > limit.toNanos()) {
          return true;
        }
      }
      LockSupport.parkNanos(TICK.toNanos());
    }
    return false;
  }

  @SuppressWarnings("deprecation") // Its replacement, threadId, is not in Java 17.
  private long processorTime() {
    return ManagementFactory.getThreadMXBean().getThreadCpuTime(worker.getId());
  }
}

package collision.instructor.intake;

import collision.instructor.files.BadInput;
import collision.instructor.files.WorkFolder;
import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Everything that an instructor downloaded, sorted into one submission for each student. */
public final class Downloads implements AutoCloseable {
  private final List<Download> downloads = new ArrayList<>();
  private final List<String> notices = new ArrayList<>();
  private final List<Submission> submissions;

  /**
   * Opens the downloads.
   *
   * @param inputs the earliest first, which matters where names do not say what came later
   * @param enrolled the Canvas user ids in the gradebook, if there is one
   */
  public Downloads(
      List<Path> inputs, Set<String> enrolled, Optional<LocalDateTime> due, WorkFolder work)
      throws IOException {
    try {
      for (Path input : inputs) {
        downloads.add(new Download(input, downloads.size(), enrolled, work));
      }
      downloads.forEach(download -> notices.addAll(download.notices()));
      Students students = new Students(downloads.stream().map(Download::uploads).toList());
      if (students.count() > Limits.STUDENTS) {
        throw new BadInput(
            "Cannot grade %s students: the limit is %s. Grade the class in parts."
                .formatted(students.count(), Limits.STUDENTS));
      }
      submissions = students.submissions(due);
      notices.addAll(students.notices());
    } catch (BadInput e) {
      close();
      throw e;
    }
  }

  /** In order of name. */
  public List<Submission> submissions() {
    return submissions;
  }

  /** What belongs to no student, or may have been given to the wrong one. */
  public List<String> notices() {
    return notices.stream().distinct().toList();
  }

  @Override
  public void close() throws IOException {
    for (Download download : downloads) {
      download.close();
    }
  }
}

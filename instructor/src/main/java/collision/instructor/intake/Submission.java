package collision.instructor.intake;

import collision.instructor.files.WorkFolder;
import java.nio.file.Path;
import java.util.List;

/** Everything one student handed in. The files are not read until it is graded. */
public final class Submission {
  private final String student;
  private final List<Upload> uploads;

  Submission(String student, List<Upload> uploads) {
    this.student = student;
    this.uploads = List.copyOf(uploads);
  }

  /** One student's files, all in one folder. */
  public static Submission ofFolder(Path folder) {
    return new Submission(
        "submission",
        List.of(
            new Upload(new DiskItem(folder), Platform.FOLDER, "submission", "", false, "", "", 0)));
  }

  /** A name that no other submission in the download has. */
  public String student() {
    return student;
  }

  public Platform platform() {
    return uploads.get(0).platform();
  }

  /** Canvas's user id or Moodle's participant id; otherwise empty. */
  public String id() {
    return platform() == Platform.CANVAS || platform() == Platform.MOODLE
        ? uploads.get(0).id()
        : "";
  }

  public boolean late() {
    return uploads.stream().anyMatch(Upload::late);
  }

  public Contents read(WorkFolder work) {
    return new Contents(uploads, work);
  }
}

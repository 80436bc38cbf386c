package collision.instructor.intake;

/** How much is read. Each limit is far above any real class; docs/submissions.md lists them. */
final class Limits {
  static final int MEGABYTE = 1 << 20;

  // Past these, the download is refused.
  static final int STUDENTS = 20_000;
  static final int DOWNLOAD_ENTRIES = 250_000;
  static final long WRAPPED_ZIP_BYTES = 4096L * MEGABYTE;

  // Past these, one student is not graded and is flagged.
  static final int ENTRIES = 20_000;
  static final int NESTED_ZIPS = 4;
  static final int FOLDER_DEPTH = 50;
  static final long INNER_ZIP_BYTES = 500L * MEGABYTE;
  static final int JAVA_BYTES = 5 * MEGABYTE;

  // Past this, one file is left out and its student is flagged.
  static final int JAVA_FILE_BYTES = MEGABYTE / 4;

  private Limits() {}
}

package collision.instructor.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.instructor.files.BadInput;
import collision.instructor.files.SavedText;
import collision.instructor.files.WorkFolder;
import collision.kit.course.Lesson;
import collision.kit.running.Outline;
import collision.kit.running.Source;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The Java files of one submission, from however many folders and zips. */
public final class Contents {
  private static final int OTHERS_LISTED = 5;

  private final WorkFolder work;
  private final List<JavaFile> javaFiles = new ArrayList<>();
  private final List<String> otherFiles = new ArrayList<>();
  private final List<String> problems = new ArrayList<>();
  private final Set<String> notes = new TreeSet<>();
  private final String latestAttempt;
  private int entries;
  private int javaBytes;
  private long zipBytes;

  Contents(List<Upload> uploads, WorkFolder work) {
    this.work = work;
    latestAttempt =
        uploads.stream().map(Upload::attempt).max(Comparator.naturalOrder()).orElseThrow();
    try {
      for (Upload upload : uploads) {
        visit(upload, upload.item(), upload.fileName(), 0, 0);
      }
    } catch (BadInput overLimit) {
      javaFiles.clear();
      problems.add("Not graded: " + overLimit.getMessage() + ". Ask for the Java files alone.");
    }
  }

  /** The files that answer a lesson, if any do. */
  public Optional<AnswerFiles> answerTo(Lesson lesson) {
    return AnswerFiles.choose(lesson, javaFiles, latestAttempt);
  }

  /** What could not be read. The instructor should look. */
  public List<String> problems() {
    return List.copyOf(problems);
  }

  /** What was left out on purpose. */
  public List<String> notes() {
    return List.copyOf(notes);
  }

  /** The first few files, to show what came instead of an answer. */
  public List<String> someFiles() {
    return Stream.concat(javaFiles.stream().map(JavaFile::path), otherFiles.stream())
        .limit(OTHERS_LISTED)
        .toList();
  }

  private void visit(Upload upload, Item item, String path, int folders, int zips) {
    require(++entries <= Limits.ENTRIES, "it holds more than " + Limits.ENTRIES + " files");
    require(
        folders <= Limits.FOLDER_DEPTH,
        "its folders are more than " + Limits.FOLDER_DEPTH + " deep");
    String shown = path.isEmpty() ? item.name() : path;
    try {
      if (item.kind() == Item.Kind.LINK) {
        problems.add(shown + " is a link and was not followed.");
      } else if (item.kind() == Item.Kind.FOLDER) {
        visitChildren(upload, item, path, folders, zips);
      } else if (item.isZip()) {
        require(
            zips < Limits.NESTED_ZIPS, "its zips are more than " + Limits.NESTED_ZIPS + " deep");
        try (Archive archive =
            Archive.open(item, work, Limits.INNER_ZIP_BYTES - zipBytes, Limits.ENTRIES)) {
          zipBytes += archive.copiedBytes();
          visitChildren(upload, archive.root(), path, folders, zips + 1);
        }
      } else if (JavaFile.isJava(path)) {
        readJava(upload, item, path);
      } else {
        otherFiles.add(shown);
      }
    } catch (IOException e) {
      problems.add(shown + " could not be read. It may be damaged or need a password.");
    }
  }

  private void visitChildren(Upload upload, Item folder, String path, int folders, int zips)
      throws IOException {
    for (Item child : folder.children()) {
      String childPath = path.isEmpty() ? child.name() : path + "/" + child.name();
      if (child.kind() == Item.Kind.FOLDER && child.name().equalsIgnoreCase("solutions")) {
        notes.add("The folder " + childPath + " was ignored.");
      } else if (!child.isDebris() && !isNotTheStudents(child, childPath)) {
        visit(upload, child, childPath, folders + 1, zips);
      }
    }
  }

  /** Build output, tests and the course's own modules. */
  private static boolean isNotTheStudents(Item item, String path) throws IOException {
    if (item.kind() != Item.Kind.FOLDER) {
      return false;
    }
    if (List.of("kit", "instructor").contains(item.name())) {
      return item.children().stream().anyMatch(child -> child.name().equals("pom.xml"));
    }
    return List.of("target", "sample-class").contains(item.name())
        || ("/" + path).endsWith("/src/test");
  }

  private void readJava(Upload upload, Item item, String path) throws IOException {
    byte[] bytes;
    try (InputStream in = item.open()) {
      bytes = in.readNBytes(Limits.JAVA_FILE_BYTES + 1);
    }
    javaBytes += bytes.length;
    require(
        javaBytes <= Limits.JAVA_BYTES,
        "it holds more than " + Limits.JAVA_BYTES / Limits.MEGABYTE + " MB of Java");
    if (bytes.length > Limits.JAVA_FILE_BYTES) {
      problems.add(
          path
              + " is over the limit of "
              + Limits.JAVA_FILE_BYTES / 1024
              + " KB and was left out.");
    } else {
      javaFiles.add(
          new JavaFile(Outline.of(new Source(path, SavedText.of(bytes, UTF_8).text())), upload));
    }
  }

  private static void require(boolean withinLimit, String otherwise) {
    if (!withinLimit) {
      throw new BadInput(otherwise);
    }
  }
}

package collision.instructor.intake;

import collision.instructor.files.BadInput;
import collision.instructor.files.WorkFolder;
import collision.kit.course.Course;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;

/** What an instructor downloaded, sorted into one submission for each student. */
public final class Download implements AutoCloseable {
  private final Deque<Archive> archives = new ArrayDeque<>();
  private final List<String> notices = new ArrayList<>();
  private final List<Submission> submissions;

  public Download(Path input, WorkFolder work) throws IOException {
    if (!Files.exists(input)) {
      throw new BadInput(
          "There is no " + input + ". Give the folder or the zip that holds the submissions.");
    }
    try {
      submissions = sort(topLevel(input, work));
    } catch (IOException e) {
      close();
      throw new BadInput(
          "Cannot read "
              + input
              + " as a folder or a zip ("
              + e.getMessage()
              + "). Download it again, or unpack it and give the folder.");
    } catch (BadInput e) {
      close();
      throw new BadInput(
          "Cannot grade "
              + input
              + ": "
              + e.getMessage()
              + ". Give a folder with one folder for each student, or a smaller zip from Canvas,"
              + " Moodle or Blackboard.");
    }
  }

  /** In order of name. */
  public List<Submission> submissions() {
    return submissions;
  }

  /** What was found that belongs to no student. */
  public List<String> notices() {
    return List.copyOf(notices);
  }

  /** The items that name students, from inside any one folder or zip that wraps them all. */
  private List<Item> topLevel(Path input, WorkFolder work) throws IOException {
    boolean zipped = !Files.isDirectory(input);
    List<Item> items =
        contents(
            zipped
                ? keep(Archive.open(input, Limits.DOWNLOAD_ENTRIES))
                : new DiskItem(input.toRealPath()));
    if (items.stream().anyMatch(Download::isPartOfAProject)) {
      throw new BadInput("it looks like one student's project");
    }
    if (items.size() != 1 || Upload.fromPlatform(items.get(0)).isPresent()) {
      return items;
    }
    Item only = items.get(0);
    List<Item> inside;
    try {
      inside =
          only.isZip()
              ? contents(
                  keep(Archive.open(only, work, Limits.WRAPPED_ZIP_BYTES, Limits.DOWNLOAD_ENTRIES)))
              : only.kind() == Item.Kind.FOLDER ? contents(only) : List.of();
    } catch (IOException e) {
      return items; // Then it is one student's broken zip, and their row will say so.
    }
    boolean fromPlatform = inside.stream().anyMatch(item -> Upload.fromPlatform(item).isPresent());
    boolean zippedClass =
        zipped
            && inside.stream().anyMatch(item -> Upload.of(item).isPresent())
            && inside.stream()
                .noneMatch(item -> isPartOfAProject(item) || item.name().endsWith(".java"));
    return fromPlatform || zippedClass ? inside : items;
  }

  private Item keep(Archive archive) {
    archives.push(archive);
    return archive.root();
  }

  private static List<Item> contents(Item folder) throws IOException {
    return folder.children().stream().filter(item -> !item.isDebris()).toList();
  }

  private static boolean isPartOfAProject(Item item) {
    return List.of("pom.xml", "src").contains(item.name())
        || Course.lessons().stream().anyMatch(lesson -> lesson.id().equals(item.name()));
  }

  private List<Submission> sort(List<Item> items) {
    Map<String, List<Upload>> byStudent = new TreeMap<>();
    for (Item item : items) {
      Upload.of(item)
          .filter(upload -> !item.name().equals(".."))
          .ifPresentOrElse(
              upload ->
                  byStudent
                      .computeIfAbsent(upload.platform() + upload.id(), any -> new ArrayList<>())
                      .add(upload),
              () -> notices.add(item.name() + " belongs to no student and was not graded."));
    }
    if (byStudent.isEmpty()) {
      throw new BadInput("it holds no submissions");
    }
    if (byStudent.size() > Limits.STUDENTS) {
      throw new BadInput(
          "it holds " + byStudent.size() + " students, and the limit is " + Limits.STUDENTS);
    }
    return named(List.copyOf(byStudent.values()));
  }

  /** Students who share a name are told apart by their id, or failing that by a number. */
  private static List<Submission> named(List<List<Upload>> students) {
    String title = blackboardTitle(students);
    Function<List<Upload>, String> name =
        uploads -> {
          Upload first = uploads.get(0);
          String student =
              first.platform() == Platform.BLACKBOARD
                  ? first.student().substring(title.length())
                  : first.student();
          return Normalizer.normalize(student, Normalizer.Form.NFC);
        };
    Map<String, Long> counts =
        students.stream().collect(Collectors.groupingBy(name, Collectors.counting()));
    Set<String> taken = new HashSet<>();
    List<Submission> named = new ArrayList<>();
    for (List<Upload> uploads : students) {
      String plain = name.apply(uploads);
      String id = new Submission(plain, uploads).id();
      boolean needsId =
          !id.isEmpty()
              && (counts.get(plain) > 1 || List.of("", "anon", "Participant").contains(plain));
      String wanted = needsId ? (plain + " (" + id + ")").strip() : plain;
      String unique = wanted;
      for (int number = 2; !taken.add(unique); number++) {
        unique = wanted + " (" + number + ")";
      }
      named.add(new Submission(unique, uploads));
    }
    named.sort(
        Comparator.comparing(Submission::student, String.CASE_INSENSITIVE_ORDER)
            .thenComparing(Submission::student));
    return List.copyOf(named);
  }

  /** Titles and user names may both hold underscores, so the title is what all names start with. */
  private static String blackboardTitle(List<List<Upload>> students) {
    String shared =
        StringUtils.getCommonPrefix(
            students.stream()
                .map(uploads -> uploads.get(0))
                .filter(upload -> upload.platform() == Platform.BLACKBOARD)
                .map(Upload::student)
                .toArray(String[]::new));
    return shared.substring(0, shared.lastIndexOf('_') + 1);
  }

  @Override
  public void close() throws IOException {
    while (!archives.isEmpty()) {
      archives.pop().close();
    }
  }
}

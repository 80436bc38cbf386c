package collision.instructor.intake;

import java.util.HashSet;
import java.util.List;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Reads Canvas's {@code name_userId_attachmentId_file}.
 *
 * <p>A group's name may end in a number and a file's name may start with one. So {@code
 * lab_2_103_9002_A.java} is A.java from lab_2, or else 9002_A.java from lab, and only the gradebook
 * or the rest of the download can say which.
 */
final class CanvasNames {
  private static final String FILE =
      "_(?:(?<number>\\d{1,18})_(?<file>.+)|(?<page>(?:text|link)\\.html))";
  private static final String REST = "(?<late>_LATE)?_(?<id>\\d{1,18})" + FILE;
  private static final Pattern ANONYMOUS =
      Pattern.compile("(?<late>LATE_)?(?<name>anon)_(?<id>[A-Za-z0-9]+)" + FILE);
  private static final Pattern SHORTEST = Pattern.compile("(?<name>.*?)" + REST);
  private static final Pattern NUMBERED = Pattern.compile("(?<name>(?>.*?_\\d+(?=_)))" + REST);

  /** Few classes have more groups than this, and few users a smaller id. */
  private static final int MOST_GROUPS = 100;

  private final Set<String> enrolled;
  private final Set<String> people = new HashSet<>();
  private final NavigableSet<Long> ids = new TreeSet<>();
  private final NavigableSet<Long> attachments = new TreeSet<>();

  /**
   * Learns from the names that can be read only one way.
   *
   * @param enrolled the user ids in the gradebook, if there is one
   */
  CanvasNames(List<List<Label>> download, Set<String> enrolled) {
    this.enrolled = enrolled;
    for (List<Label> readings : download) {
      if (readings.size() == 1 && readings.get(0).number() > 0) {
        Label sure = readings.get(0);
        people.add(person(sure));
        attachments.add(sure.number());
        if (sure.id().matches("\\d{1,18}")) {
          ids.add(Long.parseLong(sure.id()));
        }
      }
    }
  }

  /** None, one, or the reading with the shorter name and then the one with the longer. */
  static List<Label> readings(String name) {
    Optional<Label> anonymous = Labels.matching(ANONYMOUS, name).map(CanvasNames::label);
    if (anonymous.isPresent()) {
      return List.of(anonymous.orElseThrow());
    }
    Optional<Label> shortest = Labels.matching(SHORTEST, name).map(CanvasNames::label);
    Optional<Label> numbered =
        Labels.matching(NUMBERED, name)
            .map(CanvasNames::label)
            .filter(any -> shortest.filter(Label::late).isEmpty());
    return Stream.concat(shortest.stream(), numbered.stream()).distinct().toList();
  }

  private static Label label(Matcher found) {
    String name = found.group("name");
    boolean upload = found.group("number") != null;
    return new Label(
        Platform.CANVAS,
        name,
        found.group("id"),
        found.group("late") != null,
        upload ? found.group("file") : found.group("page"),
        Optional.empty(),
        Long.parseLong(Objects.toString(found.group("number"), "0")),
        upload ? found.group() : "");
  }

  /** The reading that the gradebook or the same student's other files bear out. */
  Optional<Label> proven(List<Label> readings) {
    return only(readings, any -> true)
        .or(() -> only(readings, label -> people.contains(person(label))))
        .or(() -> only(readings, label -> enrolled.contains(label.id())));
  }

  /** Of two readings, the one whose numbers are more like Canvas's. */
  Label likelier(List<Label> readings) {
    Label plain = readings.get(0);
    Label numbered = readings.get(1);
    if (numbered.number() == 0) {
      return numbered; // Nobody hands in a file called text.html.
    }
    if (!ids.isEmpty()) {
      return strangeness(numbered) < strangeness(plain) ? numbered : plain;
    }
    // A site has more files than users, so an attachment's number is above its owner's.
    long first = Long.parseLong(plain.id());
    long second = plain.number();
    return numbered.number() > second && (first < MOST_GROUPS || first >= second)
        ? numbered
        : plain;
  }

  private double strangeness(Label label) {
    return distance(Long.parseLong(label.id()), ids) + distance(label.number(), attachments);
  }

  /** As a ratio, since ids that were given out at about the same time have about the same size. */
  private static double distance(long number, NavigableSet<Long> known) {
    return Stream.of(known.floor(number), known.ceiling(number))
        .filter(Objects::nonNull)
        .mapToDouble(near -> Math.abs(Math.log((near + 1.0) / (number + 1.0))))
        .min()
        .orElseThrow();
  }

  private static Optional<Label> only(List<Label> readings, Predicate<Label> test) {
    List<Label> passing = readings.stream().filter(test).toList();
    return passing.size() == 1 ? Optional.of(passing.get(0)) : Optional.empty();
  }

  private static String person(Label label) {
    return label.student() + "/" + label.id();
  }
}

package collision.instructor.judging;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The parts of Java and Processing that graded code may use. */
final class AllowList {
  private static final Pattern WHOLE_CLASSES =
      Pattern.compile(
          String.join(
              "|",
              "collision/shapes/\\w+",
              "java/lang/(Object|Math|StrictMath|String|StringBuilder|StringBuffer|CharSequence)",
              "java/lang/(Boolean|Byte|Character|Short|Integer|Long|Float|Double|Number)",
              "java/lang/(Enum|Record|Comparable|Iterable|Runnable|Cloneable|AutoCloseable)",
              "java/lang/(Throwable|\\w*Exception|\\w*Error)",
              "java/io/Serializable",
              "java/math/\\w+",
              "java/text/(DecimalFormat|NumberFormat)",
              "java/awt/(Point|Rectangle|Shape|geom/[\\w$]+)",
              "java/util/(\\w*(List|Set|Map|Queue|Deque|Collection|Iterator|Statistics|Exception))(\\$\\w+)?",
              "java/util/(Arrays|Collections|Comparator|Objects|Optional\\w*|Random|Scanner)",
              "java/util/(Stack|Vector|Hashtable|StringJoiner|Spliterator)",
              "java/util/(function|stream|regex)/[\\w$]+",
              "java/util/concurrent/(ConcurrentHashMap|atomic/Atomic(Boolean|Integer|Long|Reference))",
              "processing/core/(PVector|PConstants)",
              "\\[.*"));

  /** Members of those classes that block, or read system properties. */
  private static final Set<String> EXCEPTIONS =
      Set.of("wait", "getBoolean", "getInteger", "getLong");

  private static final Map<String, Pattern> SOME_MEMBERS =
      Map.of(
          "java/lang/System",
              Pattern.compile("out|err|in|nanoTime|currentTimeMillis|arraycopy|lineSeparator"),
          "java/lang/Class", Pattern.compile("getName|getSimpleName|desiredAssertionStatus"),
          "java/io/PrintStream", Pattern.compile("print|println|printf|format|append|write|flush"),
          "java/util/Locale", Pattern.compile("[A-Z_]+"),
          "processing/core/PApplet",
              Pattern.compile(
                  "abs|ceil|floor|round|constrain|dist|mag|map|lerp|norm|min|max|sq|sqrt|pow|exp|log|a?sin|a?cos|a?tan|atan2|degrees|radians|parseInt|parseFloat|print|println"));

  private static final List<Map.Entry<String, String>> TOPICS =
      List.of(
          Map.entry("collision/.*", "the course's own answers and code"),
          Map.entry("java/n?io/.*", "files"),
          Map.entry("javax?/net/.*", "the network"),
          Map.entry("java/lang/(Process.*|Runtime|System)", "processes and the system"),
          Map.entry("java/lang/(Class.*|reflect/.*|invoke/.*)", "reflection"),
          Map.entry("java/lang/Thread.*|java/util/concurrent/.*", "threads"));

  private AllowList() {}

  static boolean allowsAllOf(String owner) {
    return WHOLE_CLASSES.matcher(owner).matches();
  }

  static boolean allows(String owner, String member) {
    return SOME_MEMBERS.containsKey(owner)
        ? SOME_MEMBERS.get(owner).matcher(member).matches()
        : allowsAllOf(owner) && !EXCEPTIONS.contains(member);
  }

  /** What a refused class is about, in a student's words. */
  static String topic(String owner) {
    return TOPICS.stream()
        .filter(topic -> owner.matches(topic.getKey()))
        .map(Map.Entry::getValue)
        .findFirst()
        .orElse("anything but maths, collections, streams and printing");
  }
}

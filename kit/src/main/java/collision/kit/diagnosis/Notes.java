package collision.kit.diagnosis;

import collision.kit.diagnosis.code.Code;
import collision.kit.diagnosis.code.Node;
import collision.kit.diagnosis.code.Node.Kind;
import collision.kit.diagnosis.code.Operator;
import collision.kit.diagnosis.code.Printer;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * What is written beside one line: what it stored, compared and returned, each time that it ran.
 */
final class Notes {
  private static final int ROOM = 70;
  private static final int MOST_PASSES = 4;

  /** The two sides are a comparison's. */
  private record Note(Node node, Object value, Object left, Object right) {}

  private final List<List<Note>> passes = new ArrayList<>();
  private int rounds = -1;

  /** Whether a node's value says something that its line does not already show. */
  static boolean worthShowing(Code code, Node node, Object value) {
    Node parent = code.parent(node);
    return switch (node.kind()) {
      case DECLARE -> node.size() > 0 && node.part(0).kind() != Kind.COMPARISON;
      case RETURN -> node.size() > 0 && node.part(0).kind() != Kind.COMPARISON;
      case ASSIGN, COMPARISON -> true;
      case FUNCTION, METHOD, LOCAL ->
          value instanceof Number
              ? isDropped(node, parent)
              : value instanceof Boolean
                  && parent != null
                  && List.of(Kind.IF, Kind.LOGIC, Kind.UNARY, Kind.CHOICE, Kind.COMPARISON)
                      .contains(parent.kind());
      default -> false;
    };
  }

  /** Whether a call stands alone as a statement, so that nothing keeps what it gives. */
  private static boolean isDropped(Node node, Node parent) {
    return parent != null
        && (parent.kind() == Kind.BLOCK || (parent.kind() == Kind.IF && parent.part(0) != node));
  }

  void add(Node node, Object value, Object left, Object right) {
    if (node.kind() == Kind.COMPARISON && !(left instanceof Number && right instanceof Number)) {
      return;
    }
    if (passes.isEmpty() || passes.get(passes.size() - 1).stream().anyMatch(n -> n.node == node)) {
      passes.add(new ArrayList<>());
    }
    passes.get(passes.size() - 1).add(new Note(node, value, left, right));
  }

  /** This line heads a loop, which has just gone round so many more times. */
  void loop(int more) {
    rounds = Math.max(0, rounds) + more;
  }

  String text() {
    String loop = rounds < 0 ? "" : rounds + (rounds == 1 ? " round" : " rounds");
    if (passes.isEmpty()) {
      return loop;
    }
    if (passes.size() <= MOST_PASSES) {
      String all = passes.stream().map(Notes::text).collect(Collectors.joining(", then "));
      if (passes.size() == 1 || all.length() <= ROOM - 15) {
        return all;
      }
    }
    return text(passes.get(passes.size() - 1)) + " (last of " + passes.size() + ")";
  }

  /** If they do not all fit, the last are kept: they are what decided a condition. */
  private static String text(List<Note> pass) {
    List<String> words = pass.stream().map(note -> text(note, pass.size() == 1)).toList();
    int from = 0;
    while (from < words.size() - 1
        && String.join(", ", words.subList(from, words.size())).length() > ROOM - 10) {
      from++;
    }
    String kept = (from > 0 ? "... " : "") + String.join(", ", words.subList(from, words.size()));
    return kept.length() > ROOM ? kept.substring(0, ROOM - 3) + "..." : kept;
  }

  private static String text(Note note, boolean alone) {
    Node node = note.node;
    if (node.kind() == Kind.COMPARISON) {
      return Values.comparison(
          (Number) note.left, (Operator) node.detail(), (Number) note.right, note.value);
    }
    String value = Values.text(note.value);
    if (note.value instanceof Number
        && (node.kind() == Kind.FUNCTION || node.kind() == Kind.METHOD)) {
      return value + " is worked out, but not kept";
    }
    return switch (node.kind()) {
      case RETURN -> "returns " + value;
      case DECLARE -> alone ? value : node.name() + " = " + value;
      case ASSIGN -> alone ? value : Printer.text(node.part(0)) + " = " + value;
      default -> node.name() + (node.kind() == Kind.LOCAL ? " is " : "(...) is ") + value;
    };
  }
}

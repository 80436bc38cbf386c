package collision.benchmark;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Mistypes a program. It works on the text, and shares nothing with the search for repairs. */
final class PlantedSlips {
  /** A program with one slip in it, and the line that the slip is on. */
  record Planted(String text, int line) {}

  /** What is written, as a pattern, then what is typed in its place. */
  private static final List<String> SLIPS =
      List.of(
          "\\.x(\\d?)\\(\\)~.y$1()",
          "\\.y(\\d?)\\(\\)~.x$1()",
          "\\.width~.height",
          "\\.height~.width",
          "\\ba\\.~b.",
          "\\bb\\.~a.",
          " \\+ ~ - ",
          " - ~ + ",
          " \\* ~ + ",
          " / ~ * ",
          " <(=?) ~ >$1 ",
          " >(=?) ~ <$1 ",
          " ([<>])= ~ $1 ",
          " ([<>]) ~ $1= ",
          " <= ~ == ",
          "&&~||",
          "\\|\\|~&&",
          "Math.min~Math.max",
          "Math.max~Math.min",
          "!(?=[(\\w])~",
          "Math\\.(abs|sqrt)~",
          " / 2~",
          " \\+ \\w+\\.\\w+\\(\\)~",
          "\\.radius\\(\\)~.radius() * 2",
          "(?<!double )\\b(\\w+)X\\b~$1Y",
          "(?<!double )\\b(\\w+)Y\\b~$1X",
          "(?<!double )\\bdy\\b~dx",
          "(?<!double )\\bdx\\b~dy",
          "\\btrue\\b~false",
          "\\bfalse\\b~true",
          "double (\\w+) = ([^;]+);~int $1 = (int) ($2);",
          "= 0;~= 1;",
          " < (?=\\w+\\.size)~ <= ");

  private PlantedSlips() {}

  static List<Planted> in(String program) {
    List<Planted> all = new ArrayList<>();
    List<String> lines = program.lines().toList();
    for (int i = 0; i < lines.size(); i++) {
      String line = lines.get(i).replaceFirst("//.*|^\\s*/?\\*.*", "");
      for (String slip : SLIPS) {
        String[] sides = slip.split("~", -1);
        Matcher found = Pattern.compile(sides[0]).matcher(line);
        for (int from = 0; from < line.length() && found.find(from); from = found.end()) {
          StringBuilder typed = new StringBuilder();
          found.appendReplacement(typed, sides[1]).appendTail(typed);
          List<String> changed = new ArrayList<>(lines);
          changed.set(i, typed.toString());
          all.add(new Planted(String.join("\n", changed), i + 1));
        }
      }
    }
    return all;
  }
}

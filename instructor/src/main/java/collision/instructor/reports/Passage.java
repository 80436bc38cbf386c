package collision.instructor.reports;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Part of a message. Sentences wrap to fit a phone, but a line of code and the caret under it must
 * not, or the caret would point at something else.
 */
record Passage(String words, boolean code) {
  private static final Pattern CODE_AND_CARET = Pattern.compile("(?m)^.*\\R[ \\t|]*\\^+[ \\t]*$");

  static List<Passage> of(String message) {
    List<Passage> passages = new ArrayList<>();
    int from = 0;
    for (Matcher code = CODE_AND_CARET.matcher(message); code.find(); from = code.end()) {
      passages.add(new Passage(message.substring(from, code.start()).strip(), false));
      passages.add(new Passage(code.group().stripIndent(), true));
    }
    passages.add(new Passage(message.substring(from).strip(), false));
    return passages.stream().filter(passage -> !passage.words.isEmpty()).toList();
  }

  List<String> lines() {
    return words.lines().filter(line -> !line.isBlank()).toList();
  }
}

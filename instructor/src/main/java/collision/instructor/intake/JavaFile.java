package collision.instructor.intake;

import collision.kit.running.Outline;
import java.util.regex.Pattern;

/** A Java file from a submission, and the upload it came in. */
record JavaFile(Outline outline, Upload upload) {
  /** A name, then what Canvas or a browser adds to a second copy: "-1" or " (1)". */
  private static final Pattern NAME =
      Pattern.compile("(?is)(.*?)(?:[-_ ]?\\((\\d{1,6})\\)|[-_ ](\\d{1,6}))?\\.java(?:\\.txt)?");

  static boolean isJava(String fileName) {
    return NAME.matcher(fileName).matches();
  }

  String path() {
    return outline.source().path();
  }

  String folder() {
    return path().substring(0, path().lastIndexOf('/') + 1);
  }

  boolean isNamed(String className) {
    return NAME.matcher(outline.source().fileName()).replaceFirst("$1").equalsIgnoreCase(className);
  }

  int copyNumber() {
    return Integer.parseInt(NAME.matcher(outline.source().fileName()).replaceFirst("0$2$3"));
  }
}

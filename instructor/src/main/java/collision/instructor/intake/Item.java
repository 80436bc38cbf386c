package collision.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;

/** A file or a folder, on disk or in a zip. */
interface Item {
  /** What an item is. Links are never followed, since one could point at the solutions. */
  enum Kind {
    FILE,
    FOLDER,
    LINK
  }

  Pattern ARCHIVE = Pattern.compile("(?is)(.*?)\\.(?:zip|7z|rar|tgz|tar(?:\\.(?:gz|bz2|xz))?)");

  Pattern DEBRIS = Pattern.compile("(?s)__MACOSX|Thumbs\\.db|desktop\\.ini|\\.(?!\\.$).*");

  String name();

  /** The name's exact bytes, which keep two names apart even if neither can be shown. */
  String rawName();

  Kind kind();

  /** A folder's items, in a fixed order. */
  List<Item> children() throws IOException;

  InputStream open() throws IOException;

  /** If this is an archive of any kind, its name without the ending. */
  default Optional<String> archiveName() {
    return Labels.matching(ARCHIVE, name())
        .filter(any -> kind() == Kind.FILE)
        .map(found -> found.group(1));
  }

  /** Whether this is an archive that {@link Archive} reads. No free library reads today's RAR. */
  default boolean canBeOpened() {
    return archiveName().isPresent() && !endsWith(".rar");
  }

  default boolean endsWith(String ending) {
    return name().toLowerCase(Locale.ROOT).endsWith(ending);
  }

  /** What operating systems and git leave lying around. */
  default boolean isDebris() {
    return DEBRIS.matcher(name()).matches();
  }
}

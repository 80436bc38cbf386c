package collision.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;

/** A file or a folder, on disk or in a zip. */
interface Item {
  /** What an item is. Links are never followed, since one could point at the solutions. */
  enum Kind {
    FILE,
    FOLDER,
    LINK
  }

  String name();

  /** The name's exact bytes, which keep two names apart even if neither can be shown. */
  String rawName();

  Kind kind();

  /** A folder's items, in a fixed order. */
  List<Item> children() throws IOException;

  InputStream open() throws IOException;

  default boolean isZip() {
    return kind() == Kind.FILE && name().toLowerCase(Locale.ROOT).endsWith(".zip");
  }

  /** What operating systems and git leave lying around. */
  default boolean isDebris() {
    return name().matches("(?s)__MACOSX|Thumbs\\.db|desktop\\.ini|\\.(?!\\.$).*");
  }
}

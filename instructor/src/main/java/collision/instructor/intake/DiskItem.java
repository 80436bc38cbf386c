package collision.instructor.intake;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** A file or folder on disk. */
record DiskItem(Path path, URI uri) implements Item {
  DiskItem(Path path) {
    this(path, path.toUri());
  }

  /** Through the URI, names come out as UTF-8 even when the terminal's locale is ASCII. */
  @Override
  public String name() {
    return lastPart(uri.getPath());
  }

  @Override
  public String rawName() {
    return lastPart(uri.getRawPath());
  }

  private static String lastPart(String uri) {
    String path = StringUtils.stripEnd(uri, "/");
    return path.substring(path.lastIndexOf('/') + 1);
  }

  @Override
  public Kind kind() {
    if (Files.isDirectory(path, LinkOption.NOFOLLOW_LINKS)) {
      return Kind.FOLDER;
    }
    return Files.isRegularFile(path, LinkOption.NOFOLLOW_LINKS) ? Kind.FILE : Kind.LINK;
  }

  @Override
  public List<Item> children() throws IOException {
    try (Stream<Path> paths = Files.list(path)) {
      return paths.sorted().<Item>map(DiskItem::new).toList();
    }
  }

  @Override
  public InputStream open() throws IOException {
    return Files.newInputStream(path);
  }
}

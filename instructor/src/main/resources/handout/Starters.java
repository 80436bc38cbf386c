package collision.kit;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Puts each starter in its place, unless a file is already there. Every build runs this. */
public final class Starters {
  private Starters() {}

  /** Takes the kit's folder. */
  public static void main(String[] args) throws IOException {
    Path kit = Path.of(args[0]);
    Path starters = kit.resolve("starters");
    try (Stream<Path> files = Files.walk(starters)) {
      for (Path starter : files.filter(file -> file.toString().endsWith(".java.txt")).toList()) {
        Path path = Path.of(starters.relativize(starter).toString().replace(".java.txt", ".java"));
        Path place = kit.resolveSibling(path);
        if (Files.exists(kit.resolveSibling(path.getName(0))) && Files.notExists(place)) {
          Files.createDirectories(place.getParent());
          Files.copy(starter, place); // This refuses to replace a file.
          System.out.println("Created " + path);
        }
      }
    }
  }
}

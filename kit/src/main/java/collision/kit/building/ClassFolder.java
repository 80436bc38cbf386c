package collision.kit.building;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;

/** A folder of class files that remembers, in a file beside it, what they were made from. */
record ClassFolder(Path folder) {
  private static final String EXTENSION = ".class";

  /** Whether it was last filled from these inputs, and nothing has touched it since. */
  boolean isMadeFrom(String inputs) throws IOException {
    return Files.exists(note()) && Arrays.equals(Files.readAllBytes(note()), noteOf(inputs));
  }

  void noteMadeFrom(String inputs) throws IOException {
    Files.createDirectories(folder);
    Files.write(note(), noteOf(inputs));
  }

  private byte[] noteOf(String inputs) throws IOException {
    return (inputs + listing()).getBytes(UTF_8);
  }

  private Path note() {
    return folder.resolveSibling(folder.getFileName() + ".inputs");
  }

  /** Differs whenever a class has been added, removed or written again. */
  String listing() throws IOException {
    StringBuilder listing = new StringBuilder();
    for (Path file : Files.isRegularFile(folder) ? List.of(folder) : files()) {
      listing.append(file.getFileName()).append(Files.getLastModifiedTime(file).toMillis());
    }
    return listing.toString();
  }

  /** The classes without their methods' bodies: all that other code is compiled against. */
  String declarations() throws IOException {
    StringBuilder declarations = new StringBuilder();
    for (Path file : files()) {
      ClassWriter writer = new ClassWriter(0);
      new ClassReader(Files.readAllBytes(file))
          .accept(writer, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
      declarations.append(new String(writer.toByteArray(), ISO_8859_1));
    }
    return declarations.toString();
  }

  List<String> names() throws IOException {
    return files().stream()
        .map(file -> folder.relativize(file).toString().replace(File.separatorChar, '.'))
        .map(name -> name.substring(0, name.length() - EXTENSION.length()))
        .toList();
  }

  boolean holds(List<String> names) {
    return names.stream().map(this::fileOf).allMatch(Files::exists);
  }

  void add(Map<String, byte[]> classes) throws IOException {
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      Files.createDirectories(fileOf(entry.getKey()).getParent());
      Files.write(fileOf(entry.getKey()), entry.getValue());
    }
  }

  void remove(List<String> names) throws IOException {
    for (String name : names) {
      Files.deleteIfExists(fileOf(name));
    }
  }

  private Path fileOf(String className) {
    return folder.resolve(className.replace('.', '/') + EXTENSION);
  }

  private List<Path> files() throws IOException {
    if (!Files.isDirectory(folder)) {
      return List.of();
    }
    try (Stream<Path> files = Files.walk(folder)) {
      return files.filter(file -> file.toString().endsWith(EXTENSION)).sorted().toList();
    }
  }
}

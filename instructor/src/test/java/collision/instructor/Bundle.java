package collision.instructor;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.authoring.Checkpoints;
import collision.kit.course.Course;
import collision.kit.course.Lesson;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;

/** Made-up files, to be written as a folder or as a zip. */
final class Bundle {
  static final Lesson LESSON = Course.named("1");
  static final String RIGHT = Checkpoints.source(LESSON, 4);
  static final String HALF = Checkpoints.source(LESSON, 2);
  static final String STARTER = Checkpoints.source(LESSON, 0);

  private final Map<String, byte[]> files = new LinkedHashMap<>();

  /** The starter with its throw line replaced. */
  static String answer(String body) {
    return STARTER.replaceFirst("throw new .*", Matcher.quoteReplacement(body));
  }

  Bundle with(String path, String text) {
    return with(path, text.getBytes(UTF_8));
  }

  Bundle with(String path, byte[] bytes) {
    files.put(path, bytes);
    return this;
  }

  byte[] zip(Charset names) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes, names)) {
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        zip.putNextEntry(new ZipEntry(file.getKey()));
        zip.write(file.getValue());
      }
    }
    return bytes.toByteArray();
  }

  byte[] zip() throws IOException {
    return zip(UTF_8);
  }

  Path zipIn(Path folder) throws IOException {
    return Files.write(folder.resolve("download.zip"), zip());
  }

  Path folderIn(Path parent) throws IOException {
    Path folder = parent.resolve("class");
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      Files.createDirectories(folder.resolve(file.getKey()).getParent());
      Files.write(folder.resolve(file.getKey()), file.getValue());
    }
    return folder;
  }
}

package collision.instructor.files;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.Charset;
import java.util.Optional;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;

/**
 * Text as an editor or a spreadsheet saved it.
 *
 * @param mark the byte order mark it started with, if any
 */
public record SavedText(String text, Charset charset, Optional<ByteOrderMark> mark) {
  /** Reads UTF-16 if the file is marked as that, and otherwise the given charset. */
  public static SavedText of(byte[] bytes, Charset usual) throws IOException {
    try (BOMInputStream in =
        BOMInputStream.builder()
            .setByteArray(bytes)
            .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
            .get()) {
      Optional<ByteOrderMark> mark = Optional.ofNullable(in.getBOM());
      Charset charset =
          mark.filter(found -> found.length() == 2)
              .map(found -> Charset.forName(found.getCharsetName()))
              .orElse(usual);
      return new SavedText(new String(in.readAllBytes(), charset), charset, mark);
    }
  }

  /** Other text, saved the same way. */
  public byte[] saveAlike(String other) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    mark.ifPresent(found -> bytes.writeBytes(found.getBytes()));
    bytes.writeBytes(other.getBytes(charset));
    return bytes.toByteArray();
  }
}

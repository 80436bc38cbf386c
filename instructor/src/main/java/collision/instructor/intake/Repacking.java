package collision.instructor.intake;

import collision.instructor.files.BadInput;
import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.ArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZArchiveEntry;
import org.apache.commons.compress.archivers.sevenz.SevenZFile;
import org.apache.commons.compress.archivers.tar.TarArchiveEntry;
import org.apache.commons.compress.archivers.tar.TarArchiveInputStream;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.apache.commons.compress.compressors.CompressorStreamFactory;
import org.apache.commons.io.IOUtils;

/** Turns a tar or a 7z, which can only be read from start to end, into a zip. */
final class Repacking {
  /** Enough for 7-Zip's usual settings. An archive that asks for more counts as unreadable. */
  private static final int MOST_KILOBYTES_OF_MEMORY = 70 * 1024;

  private static final int LINK = 0120777;

  private final ZipArchiveOutputStream zip;
  private final int mostEntries;
  private long bytesLeft;
  private int entries;

  private Repacking(ZipArchiveOutputStream zip, long mostBytes, int mostEntries) {
    this.zip = zip;
    this.bytesLeft = mostBytes;
    this.mostEntries = mostEntries;
    // Stored at full size, so that the zip's size counts against the limit what was unpacked.
    zip.setLevel(Deflater.NO_COMPRESSION);
  }

  /** One at a time, so that many graders do not each hold that much memory. */
  static synchronized void asZip(Item item, Path from, Path to, long mostBytes, int mostEntries)
      throws IOException {
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(to, StandardOpenOption.WRITE)) {
      Repacking repacking = new Repacking(zip, mostBytes, mostEntries);
      if (item.endsWith(".7z")) {
        repacking.addSevenZip(from);
      } else {
        repacking.addTar(from, !item.endsWith(".tar"));
      }
    } catch (BadInput overLimit) {
      throw overLimit;
    } catch (RuntimeException damaged) {
      throw new IOException(damaged);
    }
  }

  private void addSevenZip(Path file) throws IOException {
    try (SevenZFile archive =
        SevenZFile.builder().setPath(file).setMaxMemoryLimitKiB(MOST_KILOBYTES_OF_MEMORY).get()) {
      for (SevenZArchiveEntry entry : archive.getEntries()) {
        add(entry, archive.getInputStream(entry), false);
      }
    }
  }

  private void addTar(Path file, boolean compressed) throws IOException {
    try (InputStream bytes = new BufferedInputStream(Files.newInputStream(file));
        TarArchiveInputStream tar =
            new TarArchiveInputStream(
                compressed
                    ? new CompressorStreamFactory(true, MOST_KILOBYTES_OF_MEMORY)
                        .createCompressorInputStream(bytes)
                    : bytes,
                "UTF-8")) {
      for (TarArchiveEntry entry = tar.getNextEntry(); entry != null; entry = tar.getNextEntry()) {
        add(entry, tar, entry.isSymbolicLink() || entry.isLink());
      }
    }
    if (entries == 0) {
      throw new IOException("not a tar"); // The reader takes any short file for an empty one.
    }
  }

  private void add(ArchiveEntry entry, InputStream content, boolean link) throws IOException {
    if (++entries > mostEntries) {
      throw new BadInput("an archive holds more than " + mostEntries + " entries");
    }
    if (entry.isDirectory()) {
      return;
    }
    ZipArchiveEntry packed = new ZipArchiveEntry(entry.getName());
    if (link) {
      packed.setUnixMode(LINK);
    }
    zip.putArchiveEntry(packed);
    try {
      bytesLeft -= copy(content, zip, bytesLeft);
    } finally {
      zip.closeArchiveEntry();
    }
  }

  /** Copies all of a stream, unless that is too much, and returns its length. */
  static long copy(InputStream in, OutputStream out, long mostBytes) throws IOException {
    long copied = IOUtils.copyLarge(in, out, 0, Math.max(0, mostBytes) + 1);
    if (copied > mostBytes) {
      throw new BadInput(
          "its archives come to more than the limit of "
              + Limits.INNER_ZIP_BYTES / Limits.MEGABYTE
              + " MB");
    }
    return copied;
  }
}

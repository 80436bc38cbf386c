package collision.instructor.gradebook;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import collision.instructor.files.SavedText;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVPrinter;

/**
 * A CSV file whose cells can be written back exactly as they were.
 *
 * <p>Each byte is read as one character, so cells survive whatever encoding they are in.
 */
record Sheet(SavedText saved, CSVFormat format, List<List<String>> rows) {
  /** Nothing, if the text is not CSV with this separator. */
  static Optional<Sheet> parse(SavedText saved, char separator) {
    CSVFormat format =
        CSVFormat.EXCEL
            .builder()
            .setDelimiter(separator)
            .setLenientEof(false)
            .setRecordSeparator(saved.text().contains("\r\n") ? "\r\n" : "\n")
            .get();
    try (CSVParser parser = CSVParser.parse(saved.text(), format)) {
      return Optional.of(
          new Sheet(saved, format, parser.stream().map(row -> List.of(row.values())).toList()));
    } catch (IOException | UncheckedIOException e) {
      return Optional.empty();
    }
  }

  /** A cell as a person reads it; empty if the row is short. */
  String text(int row, int column) {
    String cell = column < rows.get(row).size() ? rows.get(row).get(column) : "";
    String text =
        saved.charset().equals(ISO_8859_1) ? new String(cell.getBytes(ISO_8859_1), UTF_8) : cell;
    return text.replace('\u00A0', ' ').strip();
  }

  int width(int row) {
    return rows.get(row).size();
  }

  IntStream rowsAfter(int row) {
    return IntStream.range(row + 1, rows.size());
  }

  /** The columns of a row whose cells pass a test. */
  List<Integer> columns(int row, Predicate<String> test) {
    return IntStream.range(0, width(row))
        .filter(column -> test.test(text(row, column)))
        .boxed()
        .toList();
  }

  /** The file with new values, by row, in one column. */
  byte[] with(int column, Map<Integer, String> values) {
    StringBuilder text = new StringBuilder();
    try (CSVPrinter csv = format.print(text)) {
      for (int row = 0; row < rows.size(); row++) {
        List<String> cells = new ArrayList<>(rows.get(row));
        if (values.containsKey(row)) {
          cells.addAll(Collections.nCopies(Math.max(0, column + 1 - cells.size()), ""));
          cells.set(column, values.get(row));
        }
        csv.printRecord(cells.equals(List.of("")) ? List.<String>of() : cells);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return saved.saveAlike(text.toString());
  }
}

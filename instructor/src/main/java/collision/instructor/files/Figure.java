package collision.instructor.files;

import java.math.BigDecimal;
import java.text.Normalizer;
import java.util.Optional;

/** A number in a spreadsheet's cell: 7.5, 7,5, 1,000.00 or 1.000,00. */
public final class Figure {
  private Figure() {}

  /** The last mark is the decimal one. Nothing, if the cell is not a number of 0 or more. */
  public static Optional<BigDecimal> of(String cell) {
    String digits =
        Normalizer.normalize(cell, Normalizer.Form.NFKC)
            .replaceAll("(?<=\\d)[\\h'\u2019](?=\\d{3}(?!\\d))", "");
    if (digits.matches("\\d{1,3}(,\\d{3})+\\.\\d+")) {
      digits = digits.replace(",", "");
    } else if (digits.matches("\\d{1,3}(\\.\\d{3})+,\\d+")) {
      digits = digits.replace(".", "");
    }
    return digits.matches("\\+?(\\d{1,9}([.,]\\d{0,20})?|[.,]\\d{1,20})([eE][+-]?0?\\d)?")
        ? Optional.of(new BigDecimal(digits.replace(',', '.')))
        : Optional.empty();
  }

  public static boolean hasDecimalComma(String cell) {
    return cell.lastIndexOf(',') > cell.lastIndexOf('.');
  }
}

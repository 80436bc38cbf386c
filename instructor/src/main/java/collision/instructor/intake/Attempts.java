package collision.instructor.intake;

import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Puts one student's uploads in the order in which they were handed in. */
final class Attempts {
  private Attempts() {}

  /** By time stamp or attachment number if every upload has one, and otherwise by download. */
  static List<Upload> inOrder(List<Upload> found, Optional<LocalDateTime> due) {
    List<Upload> uploads = withoutRepeats(found);
    Map<Integer, Long> newest = new HashMap<>();
    uploads.forEach(upload -> newest.merge(upload.download(), upload.label().number(), Math::max));
    Comparator<Upload> byTime =
        Comparator.comparing(upload -> upload.label().time().orElse(LocalDateTime.MIN));
    Comparator<Upload> order;
    if (uploads.stream().allMatch(upload -> upload.label().time().isPresent())) {
      order = byTime;
    } else if (!newest.containsValue(0L)) {
      order = Comparator.comparing(upload -> newest.get(upload.download()));
    } else {
      order = Comparator.comparing(Upload::download).thenComparing(byTime);
    }
    uploads.sort(order.thenComparing(upload -> upload.label().number()));
    List<Upload> numbered = new ArrayList<>();
    int round = 0;
    for (int i = 0; i < uploads.size(); i++) {
      Upload upload = uploads.get(i);
      if (i > 0 && order.compare(uploads.get(i - 1), upload) != 0) {
        round++;
      }
      numbered.add(
          new Upload(upload.item(), upload.label().against(due), upload.download(), round));
    }
    return numbered;
  }

  /** A second download repeats most of the first. Its word on lateness is the newer. */
  private static List<Upload> withoutRepeats(List<Upload> uploads) {
    Map<Object, Upload> distinct = new LinkedHashMap<>();
    for (Upload upload : uploads) {
      Label label = upload.label();
      boolean identified = label.number() > 0 || label.time().isPresent();
      distinct.put(
          identified ? List.of(label.number(), label.time(), label.fileName()) : upload, upload);
    }
    return new ArrayList<>(distinct.values());
  }
}

package collision.kit.live;

import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.Outline;
import collision.kit.running.Source;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One class in a folder of sources, with the helpers that it uses, as last saved. */
public final class SavedClass {
  private final AnswerFolder folder;
  private final String className;
  private Map<Source, Outline> outlines = Map.of();
  private Optional<List<Source>> sources = Optional.empty();

  /** Looks in a {@code src/main/java} folder. */
  public SavedClass(Path folder, String className) {
    this.folder = new AnswerFolder(folder);
    this.className = className;
  }

  /** Takes in any saves since the last call, and says whether they changed this class. */
  public boolean refresh() {
    Optional<List<Source>> files = folder.changes();
    if (files.isEmpty()) {
      return false;
    }
    Map<Source, Outline> known = outlines;
    outlines = new LinkedHashMap<>();
    for (Source file : files.orElseThrow()) {
      outlines.put(file, known.containsKey(file) ? known.get(file) : Outline.of(file));
    }
    Optional<List<Source>> before = sources;
    sources = Optional.of(used());
    return !sources.equals(before);
  }

  /** The class's own file first. There are none if that file is missing. */
  public List<Source> sources() {
    return sources.orElse(List.of());
  }

  public Compilation compile(AnswerCompiler compiler) {
    return sources().isEmpty()
        ? new Compilation(Map.of(), "Cannot find " + path() + ". Put the file back.")
        : compiler.compile(sources());
  }

  private String path() {
    return className.replace('.', '/') + ".java";
  }

  private List<Source> used() {
    String here = path().substring(0, path().lastIndexOf('/') + 1);
    List<Outline> nearestFirst =
        outlines.values().stream()
            .sorted(Comparator.comparing(outline -> !outline.source().path().startsWith(here)))
            .toList();
    return nearestFirst.stream()
        .filter(outline -> outline.source().path().equals(path()))
        .flatMap(outline -> outline.withHelpers(nearestFirst).stream())
        .map(Outline::source)
        .toList();
  }
}

package collision.kit.running;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;

/**
 * What a file declares and which names it uses, as far as it can be parsed. Comments do not count.
 *
 * @param packageName empty if the file has no package line
 * @param withoutPackage the text with its package line blanked out
 */
public record Outline(
    Source source,
    String packageName,
    List<String> types,
    Set<String> mentions,
    String withoutPackage) {
  private static final JavaCompiler PARSER = Javac.find();
  private static final ThreadLocal<JavaFileManager> FILES =
      ThreadLocal.withInitial(() -> PARSER.getStandardFileManager(null, null, UTF_8));

  public static Outline of(Source source) {
    try {
      return parse(source);
    } catch (IOException | IllegalStateException | StackOverflowError e) {
      // Compiling it will say what is wrong.
      return new Outline(source, "", List.of(), Set.of(), source.text());
    }
  }

  private static Outline parse(Source source) throws IOException {
    JavacTask task =
        (JavacTask)
            PARSER.getTask(
                Writer.nullWriter(),
                FILES.get(),
                ignored -> {},
                List.of("-proc:none"),
                null,
                List.of(source.asFile(true)));
    CompilationUnitTree unit = task.parse().iterator().next();
    List<String> types =
        unit.getTypeDecls().stream()
            .filter(ClassTree.class::isInstance)
            .map(tree -> ((ClassTree) tree).getSimpleName().toString())
            .toList();
    if (unit.getPackage() == null) {
      return new Outline(source, "", types, mentions(unit), source.text());
    }
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    int start = (int) positions.getStartPosition(unit, unit.getPackage());
    int end = Math.max(start, (int) positions.getEndPosition(unit, unit.getPackage()));
    String text = source.text();
    String blanked =
        text.substring(0, start)
            + text.substring(start, end).replaceAll("[^\\r\\n]", "")
            + text.substring(end);
    return new Outline(source, unit.getPackageName().toString(), types, mentions(unit), blanked);
  }

  private static Set<String> mentions(CompilationUnitTree unit) {
    Set<String> names = new TreeSet<>();
    new TreeScanner<Void, Void>() {
      @Override
      public Void visitIdentifier(IdentifierTree tree, Void unused) {
        names.add(tree.getName().toString());
        return null;
      }

      @Override
      public Void visitMemberSelect(MemberSelectTree tree, Void unused) {
        names.add(tree.getIdentifier().toString());
        return super.visitMemberSelect(tree, null);
      }
    }.scan(unit, null);
    return names;
  }

  /**
   * This file, then the helpers it uses, then theirs. Files that nothing uses are left out, so they
   * cannot break the answer.
   *
   * @param others where two declare the same class, the earlier is taken
   */
  public List<Outline> withHelpers(List<Outline> others) {
    List<Outline> chosen = new ArrayList<>(List.of(this));
    Set<String> declared = new HashSet<>(types);
    for (int i = 0; i < chosen.size(); i++) {
      Set<String> wanted = chosen.get(i).mentions();
      for (Outline other : others) {
        if (!Collections.disjoint(other.types(), wanted)
            && Collections.disjoint(other.types(), declared)) {
          chosen.add(other);
          declared.addAll(other.types());
        }
      }
    }
    return chosen;
  }
}

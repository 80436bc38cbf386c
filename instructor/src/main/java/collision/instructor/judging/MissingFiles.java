package collision.instructor.judging;

import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.CompileError;
import collision.kit.running.Source;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.tools.ToolProvider;

/**
 * Lets an answer run without files that it names and never needs. Students hand in part of their
 * project, so an import, or a {@code main} that opens the sketch, can name a class that is not
 * here.
 */
final class MissingFiles {
  private static final int MOST = 12;

  private MissingFiles() {}

  /**
   * Compiles the sources without the imports that cannot be found, and with a throw in place of
   * each method that needs a missing class. Line numbers stay as they are.
   *
   * @param failed what came of compiling them as they are
   * @param needed the name of a method that is certain to run
   * @return the classes, if that was all that was wrong
   */
  static Optional<Compilation> overlook(
      AnswerCompiler compiler, List<Source> sources, Compilation failed, String needed) {
    List<Source> mended = new ArrayList<>(sources);
    Compilation compiled = failed;
    for (int round = 0; round < MOST && compiled.failed(); round++) {
      CompileError error = compiled.problem().orElseThrow();
      int file = mended.stream().map(Source::path).toList().indexOf(error.path());
      Optional<Source> without =
          error.aboutMissingClass()
              ? without(mended.get(file), error.at(), needed)
              : Optional.empty();
      if (without.isEmpty()) {
        return Optional.empty();
      }
      mended.set(file, without.orElseThrow());
      compiled = compiler.compile(mended);
    }
    return Optional.of(compiled).filter(result -> !result.failed());
  }

  private static Optional<Source> without(Source source, int at, String needed) {
    JavacTask task =
        (JavacTask)
            ToolProvider.getSystemJavaCompiler()
                .getTask(
                    Writer.nullWriter(),
                    null,
                    ignored -> {},
                    List.of("-proc:none"),
                    null,
                    List.of(source.asFile(true)));
    CompilationUnitTree unit;
    try {
      unit = task.parse().iterator().next();
    } catch (IOException | IllegalStateException | StackOverflowError e) {
      return Optional.empty();
    }
    SourcePositions positions = Trees.instance(task).getSourcePositions();
    Stream<? extends Tree> bodies =
        unit.getTypeDecls().stream().flatMap(type -> bodies(type, needed));
    for (Tree part : Stream.<Tree>concat(unit.getImports().stream(), bodies).toList()) {
      int start = (int) positions.getStartPosition(unit, part);
      int end = (int) positions.getEndPosition(unit, part);
      if (start <= at && at < end) {
        String text = source.text();
        return Optional.of(
            new Source(
                source.path(),
                text.substring(0, start)
                    + (part instanceof ImportTree
                        ? ""
                        : "{ throw new java.lang.NoClassDefFoundError(); }")
                    + text.substring(start, end).replaceAll("[^\\r\\n]", "")
                    + text.substring(end)));
      }
    }
    return Optional.empty();
  }

  private static Stream<Tree> bodies(Tree tree, String needed) {
    if (tree instanceof ClassTree type) {
      return type.getMembers().stream().flatMap(member -> bodies(member, needed));
    }
    return tree instanceof MethodTree method && !method.getName().contentEquals(needed)
        ? Stream.ofNullable(method.getBody())
        : Stream.empty();
  }
}

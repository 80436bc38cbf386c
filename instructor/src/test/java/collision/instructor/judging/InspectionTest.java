package collision.instructor.judging;

import static org.assertj.core.api.Assertions.assertThat;

import collision.kit.running.AnswerCompiler;
import collision.kit.running.Compilation;
import collision.kit.running.Source;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InspectionTest {
  private static final AnswerCompiler COMPILER = new AnswerCompiler();

  @AfterAll
  static void stop() {
    COMPILER.close();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "double m() { System.out.printf(Locale.ROOT, \"%f\" + this, 1.0); return Math.hypot(3, 4);"
            + " }",
        "int m() { return List.of(1).stream().parallel().map(n -> n + 1).reduce(0, Integer::sum);"
            + " }",
        "float m() { return PApplet.dist(0, 0, 1, 1) + new PVector(1, 2).mag(); }",
        "static class Sub extends PApplet { static float m() { return dist(0, 0, 1, 1); } }",
        "record P(double x) {} enum E { A } int m(E e) { assert e != null; switch (e) { case A:"
            + " return new P(1).hashCode(); } return new int[0].clone().length; }",
        "boolean m() { return new java.awt.geom.Rectangle2D.Double().intersects(0, 0, 1, 1); }",
        "void m() { try (Scanner in = new Scanner(System.in)) { in.nextDouble(); } }",
        "Object m() { for (var e : new TreeMap<String, Double>().entrySet()) return e.getKey();"
            + " return new java.math.BigDecimal(1).pow(2); }"
      })
  void ordinaryCodePasses(String members) {
    assertThat(refusal(members)).isEmpty();
  }

  /** None of this is run. */
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Object m() { return new java.io.File("x"); }                            | java.io.File (A.java, line 1). Graded code may not use files.
          Object m() throws Exception { return new PrintStream("x"); }            | java.io.PrintStream
          Object m() throws Exception { return new Formatter("x"); }              | java.util.Formatter
          Object m() { return new java.net.Socket(); }                            | the network
          Object m() { return new ProcessBuilder(); }                             | processes
          Object m() { return getClass().getClassLoader(); }                      | reflection
          java.util.function.IntConsumer m() { return System::exit; }             | java.lang.System.exit
          void m() { System.setOut(null); }                                       | java.lang.System.setOut
          Object m() { return Integer.getInteger("x"); }                          | java.lang.Integer.getInteger
          Object m() { return collision.kit.course.Course.lessons(); }            | the course's own answers
          Object m() { return PApplet.exec("x"); }                                | processing.core.PApplet.exec
          static class Sub extends PApplet { static Object m() { return launch("x"); } } | processing.core.PApplet.launch
          static class Sub extends PApplet { static Object m() { return new Sub(); } }   | processing.core.PApplet (
          class Sub extends Thread {}                                             | threads
          protected void finalize() {}                                            | finalize
          """)
  void anythingElseIsRefusedByName(String members, String named) {
    assertThat(refusal(members)).get().asString().contains(named);
  }

  private static Optional<String> refusal(String members) {
    Compilation compiled =
        COMPILER.compile(
            List.of(
                new Source(
                    "A.java",
                    "import java.util.*; import java.io.*; import processing.core.*; class A { "
                        + members
                        + " }")));
    assertThat(compiled.error()).isEmpty();
    return Inspection.refusal(compiled.classes());
  }
}

package collision.instructor;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** One run of the command line, in this JVM. */
record Tool(int exitCode, String output) {
  static Tool run(Object... arguments) {
    StringWriter text = new StringWriter();
    PrintWriter writer = new PrintWriter(text, true);
    int exitCode =
        Main.commandLine()
            .setOut(writer)
            .setErr(writer)
            .execute(Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
    return new Tool(exitCode, text.toString());
  }

  /** Grades into a folder, and returns each student's part of results.json by name. */
  static Map<String, JsonNode> grade(Path input, Path out, Object... options) throws IOException {
    Tool run =
        run(Stream.concat(Stream.of("grade", input, "--out", out), Stream.of(options)).toArray());
    assertThat(run.exitCode).as(run.output).isZero();
    return students(out);
  }

  static Map<String, JsonNode> students(Path out) throws IOException {
    Map<String, JsonNode> students = new LinkedHashMap<>();
    new ObjectMapper()
        .readTree(out.resolve("results.json").toFile())
        .get("students")
        .forEach(student -> students.put(student.get("student").asText(), student));
    return students;
  }

  static Map<String, Double> totals(Map<String, JsonNode> students) {
    return students.entrySet().stream()
        .collect(
            Collectors.toMap(
                Map.Entry::getKey, student -> student.getValue().get("total").asDouble()));
  }
}

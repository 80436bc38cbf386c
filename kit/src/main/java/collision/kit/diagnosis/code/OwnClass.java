package collision.kit.diagnosis.code;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A class or record that the student wrote. It is filled in while it is read, and never after. */
final class OwnClass {
  static final String CONSTRUCTOR = "<init>";

  /** A method or a constructor. Its variables start with {@code this}, then its parameters. */
  static final class Method {
    final String name;
    final boolean isStatic;
    final Class<?> returns;
    final Class<?>[] parameters;
    final boolean varargs;
    final List<Variable> variables = new ArrayList<>();
    Node body;

    Method(
        String name,
        boolean isStatic,
        Class<?> returns,
        List<Class<?>> parameters,
        boolean varargs) {
      this.name = name;
      this.isStatic = isStatic;
      this.returns = returns;
      this.parameters = parameters.toArray(Class<?>[]::new);
      this.varargs = varargs;
    }
  }

  final String name;
  final OwnClass outer;
  final boolean isRecord;
  final Map<String, Variable> fields = new LinkedHashMap<>();
  final Map<String, Variable> statics = new LinkedHashMap<>();
  final List<Method> methods = new ArrayList<>();

  /** Gives a new object's fields their first values. */
  final Method setUp = new Method("", false, void.class, List.of(), false);

  /** The same for the static fields. */
  final Method staticSetUp = new Method("", true, void.class, List.of(), false);

  OwnClass(String name, OwnClass outer, boolean isRecord) {
    this.name = name;
    this.outer = outer;
    this.isRecord = isRecord;
  }

  List<Method> named(String wanted) {
    return methods.stream().filter(method -> method.name.equals(wanted)).toList();
  }
}

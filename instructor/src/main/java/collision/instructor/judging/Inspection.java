package collision.instructor.judging;

import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Holds a compiled answer against the {@link AllowList}, before any of it runs. */
final class Inspection {
  private static final String PAPPLET = "processing/core/PApplet";
  private static final String CONSTRUCTOR = "<init>";
  private static final int MOST_NAMED = 3;

  private record Member(String owner, String name, String descriptor) {}

  private final Map<String, ClassNode> own = new TreeMap<>();
  private final Map<String, String> refused = new LinkedHashMap<>();
  private final Set<String> topics = new LinkedHashSet<>();

  private Inspection() {}

  /** Why the classes may not run, or nothing if they may. */
  static Optional<String> refusal(Map<String, byte[]> classes) {
    Inspection inspection = new Inspection();
    for (byte[] code : classes.values()) {
      ClassNode type = new ClassNode();
      new ClassReader(code).accept(type, ClassReader.SKIP_FRAMES);
      inspection.own.put(type.name, type);
    }
    inspection.own.values().forEach(inspection::inspect);
    if (inspection.refused.isEmpty()) {
      return Optional.empty();
    }
    return Optional.of(
        "Not run, because it uses "
            + inspection.refused.entrySet().stream()
                .limit(MOST_NAMED)
                .map(use -> use.getKey() + " (" + use.getValue() + ")")
                .collect(Collectors.joining(", "))
            + ". Graded code may not use "
            + String.join(", or ", inspection.topics)
            + ".");
  }

  private void inspect(ClassNode type) {
    for (String implemented : type.interfaces) {
      if (!own.containsKey(implemented) && !AllowList.allowsAllOf(implemented)) {
        refuse(new Member(implemented, CONSTRUCTOR, ""), type.sourceFile);
      }
    }
    for (MethodNode method : type.methods) {
      // Either would run code that this inspection cannot see or the runner cannot time.
      if ((method.access & Opcodes.ACC_NATIVE) != 0
          || (method.name + method.desc).equals("finalize()V")) {
        refuse(new Member("java/lang/Object", method.name, ""), type.sourceFile);
      }
      int line = 0;
      for (AbstractInsnNode instruction : method.instructions) {
        line = instruction instanceof LineNumberNode number ? number.line : line;
        for (Member used : uses(instruction)) {
          // A class may extend PApplet for its static maths. Making an instance is still refused.
          boolean superCall =
              method.name.equals(CONSTRUCTOR)
                  && used.name.equals(CONSTRUCTOR)
                  && used.owner.equals(PAPPLET);
          Member outside = resolve(used);
          if (!superCall
              && !own.containsKey(outside.owner)
              && !AllowList.allows(outside.owner, outside.name)) {
            refuse(outside, type.sourceFile + ", line " + line);
          }
        }
      }
    }
  }

  /** A method reference such as {@code System::exit} hides in the arguments of invokedynamic. */
  private static List<Member> uses(AbstractInsnNode instruction) {
    if (instruction instanceof MethodInsnNode call) {
      return List.of(new Member(call.owner, call.name, call.desc));
    }
    if (instruction instanceof FieldInsnNode field) {
      return List.of(new Member(field.owner, field.name, field.desc));
    }
    if (instruction instanceof InvokeDynamicInsnNode dynamic) {
      return Stream.of(dynamic.bsmArgs)
          .filter(Handle.class::isInstance)
          .map(Handle.class::cast)
          .map(handle -> new Member(handle.getOwner(), handle.getName(), handle.getDesc()))
          .toList();
    }
    return List.of();
  }

  /** Follows an inherited member, or a constructor, up to the outside class it leads to. */
  private Member resolve(Member used) {
    ClassNode type = own.get(used.owner);
    if (type == null || (!used.name.equals(CONSTRUCTOR) && declares(type, used))) {
      return used;
    }
    return resolve(new Member(type.superName, used.name, used.descriptor));
  }

  private static boolean declares(ClassNode type, Member member) {
    return type.methods.stream()
            .anyMatch(
                method -> method.name.equals(member.name) && method.desc.equals(member.descriptor))
        || type.fields.stream()
            .anyMatch(
                field -> field.name.equals(member.name) && field.desc.equals(member.descriptor));
  }

  private void refuse(Member member, String where) {
    refused.putIfAbsent(
        member.owner.replace('/', '.') + (member.name.equals(CONSTRUCTOR) ? "" : "." + member.name),
        where);
    topics.add(AllowList.topic(member.owner));
  }
}

package collision.kit.running;

import static java.nio.charset.StandardCharsets.UTF_8;

import collision.kit.course.Numbers;
import collision.shapes.Shape;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/** How things are written down the pipes between a parent and its child JVMs. */
final class Wire {
  static final int LOAD = 1;
  static final int ASK = 2;

  /** Replies start with bytes that UTF-8 never uses, so stray text cannot pass for one. */
  private static final int FIRST_TAG = 0xF8;

  private static final int LONGEST = 16 << 20;

  private Wire() {}

  static void writeText(DataOutputStream out, String text) throws IOException {
    writeBytes(out, text.getBytes(UTF_8));
  }

  static String readText(DataInputStream in) throws IOException {
    return new String(readBytes(in), UTF_8);
  }

  static void writeClasses(DataOutputStream out, Map<String, byte[]> classes) throws IOException {
    out.writeInt(classes.size());
    for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
      writeText(out, entry.getKey());
      writeBytes(out, entry.getValue());
    }
  }

  static Map<String, byte[]> readClasses(DataInputStream in) throws IOException {
    Map<String, byte[]> classes = new TreeMap<>();
    for (int left = in.readInt(); left > 0; left--) {
      classes.put(readText(in), readBytes(in));
    }
    return classes;
  }

  static void writeShape(DataOutputStream out, Shape shape) throws IOException {
    double[] numbers = Numbers.of(shape);
    out.writeByte(numbers.length);
    for (double number : numbers) {
      out.writeDouble(number);
    }
  }

  static Shape readShape(DataInputStream in, Class<? extends Shape> type) throws IOException {
    double[] numbers = new double[in.readByte()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.readDouble();
    }
    return Numbers.toShape(type, numbers);
  }

  static void writeReply(DataOutputStream out, Reply reply) throws IOException {
    if (reply.answered() && reply.printed().isEmpty()) {
      out.writeByte(FIRST_TAG + (reply.is(true) ? 1 : 0));
      return;
    }
    out.writeByte(FIRST_TAG + 2);
    out.writeUTF(reply.kind().name());
    out.writeUTF(reply.trouble());
    out.writeUTF(reply.printed());
  }

  static Reply readReply(DataInputStream in) throws IOException {
    return switch (in.readUnsignedByte() - FIRST_TAG) {
      case 0 -> Reply.of(false);
      case 1 -> Reply.of(true);
      case 2 -> new Reply(Reply.Kind.valueOf(in.readUTF()), in.readUTF(), in.readUTF());
      default -> throw new IOException("Something other than a reply arrived");
    };
  }

  private static void writeBytes(DataOutputStream out, byte[] bytes) throws IOException {
    out.writeInt(bytes.length);
    out.write(bytes);
  }

  private static byte[] readBytes(DataInputStream in) throws IOException {
    int length = in.readInt();
    if (length < 0 || length > LONGEST) {
      throw new IOException("A message of " + length + " bytes arrived");
    }
    byte[] bytes = new byte[length];
    in.readFully(bytes);
    return bytes;
  }
}

package collision.kit.diagnosis.code;

/** An object of one of the student's own classes. */
final class Instance {
  final OwnClass type;
  final Object[] fields;

  Instance(OwnClass type) {
    this.type = type;
    this.fields = new Object[type.fields.size()];
    for (Variable field : type.fields.values()) {
      fields[field.slot()] = Arithmetic.zero(field.type());
    }
  }
}

package collision.instructor.intake;

/** Where a submission came from, which says what its id means. */
public enum Platform {
  CANVAS,
  MOODLE,
  BLACKBOARD,
  BRIGHTSPACE,
  FOLDER
}

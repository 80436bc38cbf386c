package collision.instructor.intake;

/** Something about a submission that an instructor should check, and what to do about it. */
public record Doubt(String cause, String action) {}

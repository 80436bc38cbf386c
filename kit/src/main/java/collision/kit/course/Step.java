package collision.kit.course;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** One stage of a lesson: cases written out, simplest first, and a way to make more like them. */
public final class Step {
  /**
   * Builds a case from its answer, since the kit has no check to ask. Half the cases are asked for
   * as hits: shapes that collide, or whatever needs the lesson's work to be done.
   */
  @FunctionalInterface
  public interface Generator {
    Case make(Dice dice, boolean collides);
  }

  private static final int GENERATED_IN_LESSON = 12;

  private final String title;
  private final Generator generator;
  private final List<Case> cases;

  private Step(String title, Generator generator, Stream<Case> written) {
    this.title = title;
    this.generator = generator;
    this.cases =
        Stream.concat(written.distinct(), generate(0, GENERATED_IN_LESSON).stream()).toList();
  }

  public static Step of(String title, Generator generator, Case... written) {
    return new Step(title, generator, Stream.of(written));
  }

  /** A step that also tries each written case with its arguments swapped. */
  public static Step inBothOrders(String title, Generator generator, Case... written) {
    return new Step(
        title, generator, Stream.concat(Stream.of(written), Stream.of(written).map(Case::swapped)));
  }

  public String title() {
    return title;
  }

  /** The cases that a student sees. */
  public List<Case> cases() {
    return cases;
  }

  /** Further cases, half of them hits, in an order that depends on the seed. */
  public List<Case> generate(long seed, int count) {
    // The title is part of the seed: rewording it changes the cases, and so the grades.
    long own = seed * 1_000_003 + title.hashCode();
    Dice dice = new Dice(own);
    List<Case> made = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      made.add(generator.make(dice, i % 2 == 0));
    }
    Collections.shuffle(made, new Random(own));
    return List.copyOf(made);
  }
}

package collision.instructor.reports;

import collision.instructor.results.LessonResult;
import collision.instructor.results.Results;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.apache.commons.lang3.StringUtils;

/** The class's mistakes for a projector. No name, grade, count or student's code comes in here. */
record Slides(List<Slide> slides) {
  /** One mistake in one lesson. */
  record Slide(
      int number,
      String heading,
      String lesson,
      String picture,
      String sentence,
      String call,
      String question) {}

  /** Named mistakes first, and then the steps that stopped people for no known reason. */
  static Slides of(Results results, Pictures pictures) {
    List<Slide> slides = new ArrayList<>();
    for (Group group : shown(Group.of(results))) {
      for (Group.Part part : group.parts()) {
        LessonResult example = part.example();
        slides.add(
            new Slide(
                slides.size() + 1,
                group.named()
                    ? StringUtils.capitalize(part.finding().name())
                    : example.steps().get(example.failingCase().step() - 1).title(),
                part.title(),
                pictures.of(example),
                example.failingCase().sentence(),
                example.failingCase().call(),
                StringUtils.defaultIfEmpty(
                    part.finding().question(),
                    "Work this case out by hand. Where would your code part from your working?")));
      }
    }
    return new Slides(slides);
  }

  /** The groups that have slides, in their order. Each has one for each of its parts. */
  static List<Group> shown(List<Group> groups) {
    return groups.stream()
        .filter(group -> group.kind() != Finding.Kind.NO_ANSWER)
        .sorted(Comparator.comparing(Group::kind))
        .toList();
  }

  int count() {
    return slides.size();
  }
}

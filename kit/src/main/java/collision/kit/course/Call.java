package collision.kit.course;

import collision.kit.forms.Form;
import collision.kit.forms.Spot;
import collision.kit.forms.Transform;
import collision.shapes.Rect;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** The arguments of one call to a lesson's method. */
public record Call(List<Form> forms) {
  /** A vector is drawn from the shape before it, or if there is none from 0, 0. */
  public Call {
    Form[] placed = new Form[forms.size()];
    Spot tail = Spot.ZERO;
    for (int i = 0; i < placed.length; i++) {
      placed[i] = forms.get(i).drawnFrom(tail);
      tail = placed[i].located() ? placed[i].origin() : tail;
    }
    forms = List.of(placed);
  }

  public static Call of(Object... arguments) {
    return new Call(Stream.of(arguments).map(Form::of).toList());
  }

  public List<Object> arguments() {
    Object[] values = new Object[forms.size()];
    Arrays.setAll(values, i -> forms.get(i).value());
    return List.of(values);
  }

  public List<Class<?>> types() {
    return forms.stream().<Class<?>>map(form -> form.value().getClass()).toList();
  }

  /** The argument that moves about, and that an answer is about. */
  public Form first() {
    return forms.get(0);
  }

  public Form last() {
    return forms.get(forms.size() - 1);
  }

  /** This call with one argument replaced. */
  public Call with(int index, Form form) {
    List<Form> changed = new ArrayList<>(forms);
    changed.set(index, form);
    return new Call(changed);
  }

  public Call under(Transform transform) {
    return new Call(forms.stream().map(form -> form.under(transform)).toList());
  }

  /** Whether it is two shapes of one kind, which could be passed the other way round. */
  public boolean swappable() {
    return forms.size() == 2 && first().located() && types().get(0) == types().get(1);
  }

  public Call swapped() {
    return new Call(List.of(last(), first()));
  }

  /** The smallest rectangle that holds every argument as it is drawn. */
  public Rect bounds() {
    return Spot.boxAround(
        forms.stream().flatMap(form -> Spot.endsOf(form.bounds()).stream()).toList());
  }

  public boolean hasSizeZero() {
    for (Form form : forms) {
      if (form.hasSizeZero()) {
        return true;
      }
    }
    return false;
  }
}

package collision.kit.running;

import java.util.Map;

/** Loads classes that have just been compiled, ahead of any older ones with their names. */
public final class FreshClasses extends ClassLoader {
  private final Map<String, byte[]> classes;

  public FreshClasses(Map<String, byte[]> classes) {
    super(FreshClasses.class.getClassLoader());
    this.classes = classes;
  }

  @Override
  protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
    byte[] code = classes.get(name);
    if (code == null) {
      return super.loadClass(name, resolve);
    }
    Class<?> loaded = findLoadedClass(name);
    return loaded != null ? loaded : defineClass(name, code, 0, code.length);
  }
}

package algorithms_workbook;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Reaches their classes, public or not. Every argument that the handouts pass is an int. */
final class Reflection {
  /** The parameter types that take an int, in the order that Java prefers them. */
  private static final List<Class<?>> TAKE_INT =
      Arrays.asList(int.class, long.class, double.class, Integer.class, Number.class, Comparable.class, Object.class);

  static Object make(Class<?> type, Object... arguments) throws ReflectiveOperationException {
    List<Object> all = new ArrayList<>(Arrays.asList(arguments));
    boolean isInner = type.isMemberClass() && !Modifier.isStatic(type.getModifiers());
    if (isInner) all.add(0, make(type.getEnclosingClass()));
    Constructor<?> found = best(type.getDeclaredConstructors(), type.getName(), isInner ? 1 : 0, arguments.length);
    if (found == null || Modifier.isAbstract(type.getModifiers())) throw new NoSuchMethodException("new");
    return found.newInstance(all.toArray());
  }

  static Method method(Class<?> type, String name, int arity) throws NoSuchMethodException {
    for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
      Method found = isTheirs(owner) ? best(owner.getDeclaredMethods(), name, 0, arity) : null;
      if (found != null) return found;
    }
    Method inherited = best(type.getMethods(), name, 0, arity);
    if (inherited == null) throw new NoSuchMethodException(name);
    return inherited;
  }

  /** A method with no result gives `void.class`. */
  static Object call(Method method, Object self, Object... arguments) throws ReflectiveOperationException {
    Object value = method.invoke(self, arguments);
    return method.getReturnType() == void.class ? void.class : value;
  }

  /** Calls a method that may be static or not, as the learner chose. */
  static Object callOnClass(Class<?> type, String name, Object... arguments) throws ReflectiveOperationException {
    Method method = method(type, name, arguments.length);
    return call(method, Modifier.isStatic(method.getModifiers()) ? null : make(type), arguments);
  }

  static List<Field> fieldsOf(Object object) {
    List<Field> fields = new ArrayList<>();
    for (Class<?> type = object == null ? Object.class : object.getClass(); isTheirs(type); type = type.getSuperclass()) {
      fields.addAll(Arrays.asList(type.getDeclaredFields()));
    }
    return fields;
  }

  static Object read(Field field, Object object) {
    try {
      field.setAccessible(true);
      return field.get(object);
    } catch (IllegalAccessException error) {
      throw new IllegalStateException(error);
    }
  }

  static boolean isTheirs(Class<?> type) {
    return type.getClassLoader() != null;
  }

  private static <T extends Executable> T best(T[] candidates, String name, int skipped, int arity) {
    T best = null;
    int least = Integer.MAX_VALUE;
    for (T candidate : candidates) {
      if (!candidate.getName().equals(name) || candidate.getParameterCount() != skipped + arity) continue;
      int cost = 0;
      for (int i = skipped; i < skipped + arity && cost < least; i++) {
        int rank = TAKE_INT.indexOf(candidate.getParameterTypes()[i]);
        cost = rank < 0 ? least : cost + rank;
      }
      if (cost >= least) continue;
      best = candidate;
      least = cost;
    }
    if (best != null) best.setAccessible(true);
    return best;
  }
}

package algorithms_workbook;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** One call in progress. */
public final class Call {
  /** A method or a lambda, with its counts for the run. */
  static final class Site {
    final String className;
    final String name;
    int inProgress;
    int recursiveCalls;

    Site(String className, String name) {
      this.className = className;
      this.name = name;
    }
  }

  /** If this is set on entry, the method returns `value` at once. */
  public boolean isAnswered;

  public Object value;
  boolean hasGiven;
  /** The name of the given function that this is, if it is one. */
  String given;

  Site site;
  Call caller;
  Object self;
  Object[] arguments;
  long id;
  int calledAt;
  int depth;
  int height;
  private Map<Object, Object> memory;
  private Object key;

  Call() {}

  public Object gives(Object result) {
    hasGiven = true;
    if (memory != null && result != null && isSimple(result)) memory.put(key, result);
    return value = result;
  }

  /** Looks for an earlier call with the same simple arguments. */
  void recall(Map<Object, Object> results, boolean comparesFields) {
    List<Object> parts = new ArrayList<>(Arrays.asList(arguments));
    for (Object argument : parts) if (!isSimple(argument)) return;
    for (Field field : Reflection.fieldsOf(comparesFields ? self : null)) {
      Object held = Modifier.isStatic(field.getModifiers()) ? null : Reflection.read(field, self);
      if (isSimple(held)) parts.add(held);
    }
    parts.add(site);
    memory = results;
    key = parts;
    value = results.get(key);
    isAnswered = value != null;
  }

  static boolean isSimple(Object value) {
    return value == null
        || value instanceof Integer
        || value instanceof Long
        || value instanceof Short
        || value instanceof Byte
        || value instanceof Boolean
        || value instanceof String
        || (value instanceof Double && Double.isFinite((Double) value));
  }
}

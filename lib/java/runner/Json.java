package algorithms_workbook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A JSON object. The JDK has none. It reads only what JSON.stringify writes, with whole numbers. */
final class Json {
  private final Map<String, Object> fields = new LinkedHashMap<>();

  static Json of(String key, Object value) {
    return new Json().with(key, value);
  }

  static Json parse(String text) {
    return (Json) new Reader(text).value();
  }

  Json with(String key, Object value) {
    fields.put(key, value);
    return this;
  }

  boolean has(String key) {
    return fields.containsKey(key);
  }

  boolean is(String key) {
    return Boolean.TRUE.equals(fields.get(key));
  }

  int number(String key) {
    return (Integer) fields.get(key);
  }

  String text(String key) {
    return (String) fields.get(key);
  }

  Json object(String key) {
    return (Json) fields.get(key);
  }

  @SuppressWarnings("unchecked")
  <T> List<T> list(String key) {
    return (List<T>) fields.getOrDefault(key, Collections.emptyList());
  }

  @Override
  public String toString() {
    return write(this, new StringBuilder()).toString();
  }

  private static StringBuilder write(Object value, StringBuilder out) {
    if (value instanceof Json) return write(((Json) value).fields, out);
    String comma = "";
    if (value instanceof Map) {
      out.append('{');
      for (Map.Entry<?, ?> field : ((Map<?, ?>) value).entrySet()) {
        write(field.getValue(), write(field.getKey(), out.append(comma)).append(':'));
        comma = ",";
      }
      return out.append('}');
    }
    if (value instanceof Iterable) {
      out.append('[');
      for (Object item : (Iterable<?>) value) {
        write(item, out.append(comma));
        comma = ",";
      }
      return out.append(']');
    }
    if (!(value instanceof String)) return out.append(value);
    out.append('"');
    for (char c : ((String) value).toCharArray()) {
      if (c >= ' ' && c <= '~' && c != '"' && c != '\\') out.append(c);
      else out.append("\\u").append(Integer.toHexString(0x10000 + c), 1, 5);
    }
    return out.append('"');
  }

  private static final class Reader {
    private final String text;
    private int at;

    Reader(String text) {
      this.text = text;
    }

    Object value() {
      if (takes("\"")) return string();
      if (takes("{")) {
        Json object = new Json();
        for (; !takes("}"); takes(",")) {
          String key = (String) value();
          takes(":");
          object.with(key, value());
        }
        return object;
      }
      if (takes("[")) {
        List<Object> list = new ArrayList<>();
        for (; !takes("]"); takes(",")) list.add(value());
        return list;
      }
      if (takes("true")) return true;
      if (takes("false")) return false;
      int start = at;
      while (",]}".indexOf(text.charAt(at)) < 0) at++;
      return Integer.valueOf(text.substring(start, at));
    }

    private String string() {
      StringBuilder out = new StringBuilder();
      while (!takes("\"")) {
        if (takes("\\u")) out.append((char) Integer.parseInt(text.substring(at, at += 4), 16));
        else if (takes("\\")) out.append("\b\f\n\r\t\"\\".charAt("bfnrt\"\\".indexOf(text.charAt(at++))));
        else out.append(text.charAt(at++));
      }
      return out.toString();
    }

    private boolean takes(String word) {
      boolean isNext = text.startsWith(word, at);
      if (isNext) at += word.length();
      return isNext;
    }
  }
}

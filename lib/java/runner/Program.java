package algorithms_workbook;

import com.sun.source.tree.CompilationUnitTree;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Their files, compiled with hooks. */
final class Program {
  final List<Call.Site> sites = new ArrayList<>();
  /** The places at which == compares two boxed numbers or two strings. */
  final List<Integer> identityTests = new ArrayList<>();

  private Map<String, ByteArrayOutputStream> classes;
  private ClassLoader loader;

  /** The files are first compiled as they stand, for their own errors and for their types. */
  Json compile(Json request) throws IOException {
    List<Source> sources = new ArrayList<>();
    for (String text : request.<String>list("compile")) sources.add(source(sources.size(), text));
    // Most files are Java 8, so trying that first costs them nothing.
    Javac plain = Javac.VERSION > 8 ? new Javac(sources, "--release", "8") : new Javac(sources);
    Iterable<? extends CompilationUnitTree> units = plain.analyze();
    Json tooNew = null;
    if (!plain.errors.isEmpty() && Javac.VERSION > 8) {
      tooNew = plain.errors.get(0);
      plain = new Javac(sources);
      units = plain.analyze();
    }
    if (!plain.errors.isEmpty()) return Json.of("errors", plain.errors);

    List<Source> hooked = new ArrayList<>();
    for (CompilationUnitTree unit : units) {
      int file = hooked.size();
      Edits edits = new Edits(plain.task, unit, file, sources.get(file).text);
      Json refused = request.list("guarded").contains(file) ? Allowed.firstRefused(edits, unit) : null;
      if (refused != null) return Json.of("refused", refused);
      new AddHooks(edits, this, request).scan(unit, null);
      hooked.add(source(file, edits.apply()));
    }
    Javac javac = new Javac(hooked);
    javac.task.call();
    classes = javac.classes;
    return Json.of("hookErrors", javac.errors).with("identityTests", identityTests).with("tooNew", tooNew);
  }

  Class<?> load(String name) throws ClassNotFoundException {
    if (loader == null) loader = new Loader();
    return loader.loadClass(name);
  }

  /** Their static fields start again. */
  void unload() {
    loader = null;
  }

  /** The innermost line of theirs that an error came through, or 0. */
  int placeOf(StackTraceElement... frames) {
    for (StackTraceElement frame : frames) {
      if (!classes.containsKey(frame.getClassName())) continue;
      return Run.at(Integer.parseInt(frame.getFileName().replaceAll("\\D", "")), frame.getLineNumber());
    }
    return 0;
  }

  private static Source source(int file, String text) {
    return new Source("File" + file + ".java", text);
  }

  private final class Loader extends ClassLoader {
    /** Their classes come first, so that none of their names can stand for one of the JDK's. */
    @Override
    protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
      if (!classes.containsKey(name)) return super.loadClass(name, resolve);
      Class<?> loaded = findLoadedClass(name);
      if (loaded != null) return loaded;
      byte[] bytes = classes.get(name).toByteArray();
      return defineClass(name, bytes, 0, bytes.length);
    }
  }
}

package algorithms_workbook;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringWriter;
import java.net.URI;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.lang.model.SourceVersion;
import javax.tools.Diagnostic;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One use of the JDK's compiler. It writes no file. */
final class Javac {
  static final int VERSION = SourceVersion.latest().ordinal();

  private static final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
  private static final JavaFileManager disk = compiler.getStandardFileManager(null, null, null);
  // Joining strings inline saves a run the cost of linking each join.
  private static final List<String> options =
      Arrays.asList("-g", "-proc:none", "-nowarn", "-XDstringConcat=inline");

  final JavacTask task;
  final List<Json> errors = new ArrayList<>();
  final Map<String, ByteArrayOutputStream> classes = new HashMap<>();
  private final List<Source> sources;

  Javac(List<Source> sources, String... more) {
    this.sources = sources;
    List<String> all = new ArrayList<>(options);
    all.addAll(Arrays.asList(more));
    task = (JavacTask) compiler.getTask(new StringWriter(), new Memory(), this::note, all, null, sources);
  }

  /** Parses the files, and works out their types if it can. */
  Iterable<? extends CompilationUnitTree> analyze() throws IOException {
    Iterable<? extends CompilationUnitTree> units = task.parse();
    if (errors.isEmpty()) task.analyze();
    return units;
  }

  private void note(Diagnostic<? extends JavaFileObject> problem) {
    if (problem.getKind() != Diagnostic.Kind.ERROR) return;
    int file = Math.max(0, sources.indexOf(problem.getSource()));
    String text = sources.get(file).text;
    int start = (int) Math.max(0, Math.min(problem.getStartPosition(), text.length()));
    int end = (int) Math.max(start, Math.min(problem.getEndPosition(), text.length()));
    errors.add(
        Json.of("code", problem.getCode())
            .with("message", problem.getMessage(Locale.ROOT))
            .with("subject", text.substring(start, end))
            .with("at", Run.at(file, Math.max(1, problem.getLineNumber()))));
  }

  private final class Memory extends ForwardingJavaFileManager<JavaFileManager> {
    Memory() {
      super(disk);
    }

    @Override
    public JavaFileObject getJavaFileForOutput(
        Location location, String name, JavaFileObject.Kind kind, FileObject source) {
      return new SimpleJavaFileObject(URI.create("memory:/Output.class"), kind) {
        @Override
        public OutputStream openOutputStream() {
          classes.put(name, new ByteArrayOutputStream());
          return classes.get(name);
        }
      };
    }
  }
}

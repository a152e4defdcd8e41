package algorithms_workbook;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import java.util.Map;
import java.util.TreeMap;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.Types;

/** Text to insert around the parts of one compiled file. No line moves. */
final class Edits {
  final Trees trees;
  private final JavacTask task;
  private final CompilationUnitTree unit;
  private final int file;
  private final String text;
  private final Map<Integer, String> insertions = new TreeMap<>();

  Edits(JavacTask task, CompilationUnitTree unit, int file, String text) {
    this.trees = Trees.instance(task);
    this.task = task;
    this.unit = unit;
    this.file = file;
    this.text = text;
  }

  /** Wrap outer parts first: what is added later goes inside. */
  void wrap(Tree tree, String before, String after) {
    wrap(start(tree), end(tree), before, after);
  }

  void wrapInside(Tree block, String before, String after) {
    // JDK 8 says that a lambda's block starts where the lambda does.
    wrap(text.indexOf('{', start(block)) + 1, end(block) - 1, before, after);
  }

  // Each place has two slots, so that what closes there comes before what opens.
  private void wrap(int start, int end, String before, String after) {
    insertions.put(2 * start + 1, insertions.getOrDefault(2 * start + 1, "") + before);
    int slot = start == end ? 2 * end + 1 : 2 * end;
    String there = insertions.getOrDefault(slot, "");
    insertions.put(slot, start == end ? there + after : after + there);
  }

  String apply() {
    StringBuilder out = new StringBuilder();
    int done = 0;
    for (Map.Entry<Integer, String> insertion : insertions.entrySet()) {
      out.append(text, done, done = insertion.getKey() / 2).append(insertion.getValue());
    }
    return out.append(text, done, text.length()).toString();
  }

  /** False for what the compiler has added, such as a default constructor. */
  boolean isWritten(Tree tree) {
    return tree != null && start(tree) >= 0 && end(tree) > start(tree);
  }

  int placeOf(Tree tree) {
    return Run.at(file, unit.getLineMap().getLineNumber(start(tree)));
  }

  TypeMirror typeOf(TreePath parent, Tree tree) {
    return trees.getTypeMirror(new TreePath(parent, tree));
  }

  boolean isA(TypeMirror type, String className) {
    if (type == null || (type.getKind() != TypeKind.DECLARED && type.getKind() != TypeKind.TYPEVAR)) return false;
    Types types = task.getTypes();
    return types.isSubtype(types.erasure(type), types.erasure(task.getElements().getTypeElement(className).asType()));
  }

  int start(Tree tree) {
    return (int) trees.getSourcePositions().getStartPosition(unit, tree);
  }

  int end(Tree tree) {
    return (int) trees.getSourcePositions().getEndPosition(unit, tree);
  }
}

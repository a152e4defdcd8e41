package algorithms_workbook;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javax.lang.model.element.Modifier;

/** A file's classes and methods, as far as it can be parsed. */
final class Outline extends TreeScanner<Void, Json> {
  private final List<Json> classes = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private Set<String> calls = new HashSet<>();
  private boolean hasBareMain;
  private final String text;
  private final CompilationUnitTree unit;
  private final SourcePositions positions;

  private Outline(Source source) throws IOException {
    Javac javac = new Javac(Collections.singletonList(source));
    text = source.text;
    positions = Trees.instance(javac.task).getSourcePositions();
    unit = javac.task.parse().iterator().next();
  }

  static Json of(Source source) throws IOException {
    return new Outline(source).describe();
  }

  private Json describe() {
    scan(unit.getTypeDecls(), null);
    Tree name = unit.getPackageName();
    int bodyAt = name == null ? 0 : text.indexOf(';', end(name)) + 1;
    List<String> imports = new ArrayList<>();
    for (ImportTree line : unit.getImports()) {
      imports.add(line.getQualifiedIdentifier().toString());
      bodyAt = end(line);
    }
    return Json.of("packageName", name == null ? "" : name.toString())
        .with("imports", imports)
        .with("bodyAt", bodyAt)
        .with("isCompact", hasBareMain && Javac.VERSION >= 25)
        .with("classes", classes)
        .with("names", names);
  }

  @Override
  public Void visitClass(ClassTree tree, Json outer) {
    String name = tree.getSimpleName().toString();
    // New JDKs put bare methods in a class that is named after the file.
    if (name.equals("$Outline")) {
      for (Tree member : tree.getMembers()) {
        hasBareMain |= member instanceof MethodTree && ((MethodTree) member).getName().contentEquals("main");
      }
      return null;
    }
    Json found =
        Json.of("name", name)
            .with("path", outer == null ? name : outer.text("path") + "$" + name)
            .with("isPublic", outer == null && tree.getModifiers().getFlags().contains(Modifier.PUBLIC))
            .with("isInterface", tree.getKind() == Tree.Kind.INTERFACE)
            .with("end", end(tree))
            .with("methods", new ArrayList<Json>());
    if (!name.isEmpty()) classes.add(found);
    return super.visitClass(tree, found);
  }

  @Override
  public Void visitMethod(MethodTree tree, Json owner) {
    if (owner == null) return null;
    Tree type = tree.getReturnType();
    // With no type it is parsed as a constructor, and its name is left only in the text.
    int start = (int) positions.getStartPosition(unit, tree);
    int nameAt = Math.max(start, end(type == null ? tree.getModifiers() : type));
    if (type != null) nameAt = Math.max(nameAt, text.indexOf(tree.getName().toString(), nameAt));
    while (nameAt < text.length() && Character.isWhitespace(text.charAt(nameAt))) nameAt++;
    int nameEnd = nameAt;
    while (nameEnd < text.length() && Character.isJavaIdentifierPart(text.charAt(nameEnd))) nameEnd++;
    Set<String> outer = calls;
    calls = new HashSet<>();
    owner.list("methods").add(
        Json.of("name", type == null ? text.substring(nameAt, nameEnd) : tree.getName().toString())
            .with("nameAt", nameAt)
            .with("returns", type == null ? "" : type.toString())
            .with("arity", tree.getParameters().size())
            .with("calls", calls));
    super.visitMethod(tree, owner);
    calls = outer;
    return null;
  }

  @Override
  public Void visitMethodInvocation(MethodInvocationTree tree, Json owner) {
    Tree method = tree.getMethodSelect();
    calls.add(String.valueOf(method instanceof MemberSelectTree ? ((MemberSelectTree) method).getIdentifier() : method));
    return super.visitMethodInvocation(tree, owner);
  }

  @Override
  public Void visitIdentifier(IdentifierTree tree, Json owner) {
    names.add(tree.getName().toString());
    return null;
  }

  private int end(Tree tree) {
    return (int) positions.getEndPosition(unit, tree);
  }
}

package algorithms_workbook;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import java.util.regex.Pattern;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.PackageElement;
import javax.lang.model.element.TypeElement;

/** Finds the first thing in a typed tree that a first course does not need. What is not listed is refused. */
final class Allowed extends TreePathScanner<Void, Void> {
  /** Classes whose members may all be used, but for those in `NEVER`. */
  private static final Pattern WHOLE = Pattern.compile(
      "java\\.lang\\.(Object|String|(Abstract)?StringBuilder|StringBuffer|CharSequence|(Strict)?Math|Number"
          + "|Integer|Long|Short|Byte|Double|Float|Boolean|Character|Void|Comparable|Iterable|Cloneable|Runnable"
          + "|Enum|Record|Throwable|Override|Deprecated|SuppressWarnings|SafeVarargs|FunctionalInterface)"
          + "|java\\.(lang|util|io)\\.\\w*(Exception|Error)"
          + "|java\\.util\\.((Abstract|Sequenced)?(Collection|List|Set|Map|Queue)|Stack|Vector|Deque|ArrayDeque"
          + "|(Array|Linked|AbstractSequential)List|PriorityQueue|(Hash|LinkedHash|Tree|Sorted|Navigable|Enum)(Set|Map)"
          + "|IdentityHashMap|Hashtable|BitSet|(List)?Iterator|Enumeration|Comparator|Arrays|Collections|Objects"
          + "|Optional(Int|Long|Double)?|Random|Scanner|StringJoiner|StringTokenizer|Map\\.Entry|AbstractMap\\.\\w+"
          + "|function\\.\\w+|stream\\.((Base|Int|Long|Double)?Stream|Collectors?)|regex\\.(Pattern|Matcher))"
          + "|java\\.math\\.\\w+|java\\.text\\.(Decimal|Number)Format|java\\.awt\\.Point"
          + "|java\\.io\\.(Serializable|BufferedReader|InputStreamReader)");

  /** Classes that may be named, but of which only the members in `SOME` may be used. */
  private static final Pattern NAMED = Pattern.compile("java\\.lang\\.(System|Class|IO)|java\\.io\\.PrintStream");

  private static final Pattern SOME = Pattern.compile(
      "java\\.lang\\.System\\.(out|err|in|arraycopy|currentTimeMillis|nanoTime|lineSeparator|exit)"
          + "|java\\.lang\\.Class\\.get(Simple)?Name|java\\.lang\\.IO\\.(print|println|readln)"
          + "|java\\.io\\.PrintStream\\.(print|println|printf|format|flush)");

  /** These use other threads, read the system's properties, or lead to reflection. */
  private static final Pattern NEVER = Pattern.compile(
      "parallel.*|wait|notify(All)?|finalize|get(Integer|Long|Boolean)|(describe|resolve)Const.*");

  /** Theirs must not pass for the JDK's, nor for what the hooks are written with. */
  private static final Pattern RESERVED = Pattern.compile("(javax?|jdk|sun|com\\.sun)\\..*|.*(algorithms_workbook|\\$).*");

  private final Edits edits;
  private Json refused;

  private Allowed(Edits edits) {
    this.edits = edits;
  }

  /** Its name and place, or null. */
  static Json firstRefused(Edits edits, CompilationUnitTree unit) {
    Allowed allowed = new Allowed(edits);
    // An import does nothing until what it names is used.
    for (Tree type : unit.getTypeDecls()) {
      if (type instanceof ClassTree) allowed.scan(new TreePath(new TreePath(unit), type), null);
    }
    return allowed.refused;
  }

  @Override
  public Void visitClass(ClassTree tree, Void none) {
    look(getCurrentPath());
    return super.visitClass(tree, none);
  }

  /** This closes what it opens, with no call in the tree. Everyone shares System.out. */
  @Override
  public Void visitTry(TryTree tree, Void none) {
    for (Tree resource : tree.getResources()) {
      if (refused == null && edits.isA(edits.typeOf(getCurrentPath(), resource), "java.io.PrintStream")) {
        refused = Json.of("name", "java.io.PrintStream.close").with("at", edits.placeOf(resource));
      }
    }
    return super.visitTry(tree, none);
  }

  @Override
  public Void scan(Tree tree, Void none) {
    if (tree == null || refused != null) return null;
    look(new TreePath(getCurrentPath(), tree));
    return super.scan(tree, none);
  }

  private void look(TreePath path) {
    Element used = edits.trees.getElement(path);
    if (refused != null || used == null || used instanceof PackageElement) return;
    Element type = used;
    while (type != null && !(type instanceof TypeElement)) type = type.getEnclosingElement();
    if (type == null || isAllowed(used, (TypeElement) type)) return;
    while (!edits.isWritten(path.getLeaf()) && path.getParentPath() != null) path = path.getParentPath();
    boolean isType = used == type || used.getKind() == ElementKind.CONSTRUCTOR;
    refused = Json.of("name", isType ? type.toString() : type + "." + used.getSimpleName());
    refused.with("at", edits.placeOf(path.getLeaf()));
  }

  private boolean isAllowed(Element used, TypeElement type) {
    String owner = type.getQualifiedName().toString();
    String name = used.getSimpleName().toString();
    Element outermost = type;
    while (outermost.getEnclosingElement() != null && !(outermost.getEnclosingElement() instanceof PackageElement)) {
      outermost = outermost.getEnclosingElement();
    }
    if (edits.trees.getPath(outermost) != null) {
      // The JVM calls finalize later, on a thread of its own. An interface of theirs could reach the JDK's parallel methods.
      boolean isCalledBack = used instanceof ExecutableElement && name.matches("finalize|parallel.*");
      boolean isReserved = RESERVED.matcher(owner).matches() || RESERVED.matcher(name).matches();
      return !isCalledBack && !isReserved && !used.getModifiers().contains(Modifier.NATIVE);
    }
    // An array's length and clone belong to a class that the compiler makes up.
    if (owner.equals("Array") || type.asType().getKind().isPrimitive() || name.equals("class")) return true;
    if (WHOLE.matcher(owner).matches()) return !NEVER.matcher(name).matches();
    return used == type ? NAMED.matcher(owner).matches() : SOME.matcher(owner + "." + name).matches();
  }
}

package algorithms_workbook;

import static algorithms_workbook.AddHooks.HOOKS;

import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import java.util.List;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/** Writes the hooks for what their code asks of the JDK. Types decide these, never names alone. */
final class UseHooks {
  private static final String STACKS = "algorithms_workbook.Stacks.";

  private final Edits edits;
  private final Program program;
  private final boolean watchesStacks;
  private TreePath path;

  UseHooks(Edits edits, Program program, boolean watchesStacks) {
    this.edits = edits;
    this.program = program;
    this.watchesStacks = watchesStacks;
  }

  void hook(TreePath parent, Tree tree) {
    path = new TreePath(parent, tree);
    if (tree instanceof MethodInvocationTree) {
      hookCall((MethodInvocationTree) tree);
    } else if (tree instanceof NewClassTree) {
      hookArguments(((NewClassTree) tree).getArguments());
    } else if (tree instanceof EnhancedForLoopTree) {
      hookCollection(((EnhancedForLoopTree) tree).getExpression(), "iterator");
    } else if (tree instanceof ExpressionStatementTree) {
      Tree done = ((ExpressionStatementTree) tree).getExpression();
      if (edits.isA(typeOf(done), "java.lang.String")) edits.wrap(done, HOOKS + "copies(", ")");
    } else if (tree.getKind() == Tree.Kind.EQUAL_TO || tree.getKind() == Tree.Kind.NOT_EQUAL_TO) {
      BinaryTree test = (BinaryTree) tree;
      if (isValue(test.getLeftOperand()) && isValue(test.getRightOperand())) {
        program.identityTests.add(edits.placeOf(tree));
      }
    }
  }

  private void hookCall(MethodInvocationTree call) {
    ExecutableElement method = calledInJdk();
    if (method == null) return;
    String name = method.getSimpleName().toString();
    List<? extends ExpressionTree> arguments = call.getArguments();
    String fullName = method.getEnclosingElement() + "." + name;
    if (fullName.matches("java\\.lang\\.(System|Runtime)\\.(exit|halt)")) {
      edits.wrap(arguments.get(0), HOOKS + "exits(", ")");
    } else if (fullName.matches("java\\.(lang\\.Thread|util\\.concurrent\\.TimeUnit)\\.sleep")) {
      // A pause for the sake of an animation would only keep them waiting.
      if (method.getParameters().get(0).asType().getKind() == TypeKind.LONG) edits.wrap(arguments.get(0), "0 * (", ")");
    }
    hookArguments(arguments);
    if (!(call.getMethodSelect() instanceof MemberSelectTree) || method.getModifiers().contains(Modifier.STATIC)) return;
    Tree receiver = ((MemberSelectTree) call.getMethodSelect()).getExpression();
    if (receiver.toString().matches("(?s)(.*\\.)?super")) return;
    if (name.matches("insert|add") && arguments.size() == 2) edits.wrap(receiver, HOOKS + "copies(", ")");

    boolean isAt = arguments.size() == 1 && method.getParameters().get(0).asType().getKind() == TypeKind.INT;
    if (isAt && name.matches("get|remove|elementAt|removeElementAt") && isWatched(receiver)) {
      edits.wrap(receiver, STACKS + "indexed(", ", \"" + name + "\")");
      edits.wrap(arguments.get(0), STACKS + "index(", ")");
    } else if (hookCollection(receiver, name + "/" + arguments.size()) && name.equals("push")) {
      if (!(arguments.get(0) instanceof LambdaExpressionTree)) edits.wrap(arguments.get(0), STACKS + "pushed(", ")");
    }
  }

  /** A collection that is handed to the JDK as one, as to Collections.reverse, is looked into. */
  private void hookArguments(List<? extends ExpressionTree> arguments) {
    ExecutableElement method = watchesStacks ? calledInJdk() : null;
    for (int i = 0; method != null && i < Math.min(arguments.size(), method.getParameters().size()); i++) {
      Tree argument = arguments.get(i);
      boolean isVariable = argument instanceof IdentifierTree || argument instanceof MemberSelectTree;
      if (isVariable && edits.isA(method.getParameters().get(i).asType(), "java.lang.Iterable")) {
        hookCollection(argument, method.getSimpleName().toString().replace("<init>", "new " + method.getEnclosingElement().getSimpleName()));
      }
    }
  }

  private boolean hookCollection(Tree tree, String use) {
    if (isWatched(tree)) edits.wrap(tree, STACKS + "using(", ", \"" + use + "\")");
    return isWatched(tree);
  }

  private boolean isWatched(Tree tree) {
    return watchesStacks && edits.isA(typeOf(tree), "java.util.Collection");
  }

  private boolean isValue(Tree tree) {
    return edits.isA(typeOf(tree), "java.lang.Number") || edits.isA(typeOf(tree), "java.lang.String");
  }

  private ExecutableElement calledInJdk() {
    Element method = edits.trees.getElement(path);
    boolean isInJdk = method instanceof ExecutableElement && method.getEnclosingElement().toString().startsWith("java.");
    return isInJdk ? (ExecutableElement) method : null;
  }

  private TypeMirror typeOf(Tree tree) {
    return edits.typeOf(path, tree);
  }
}

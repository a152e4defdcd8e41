package algorithms_workbook;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.CaseTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ReturnTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePathScanner;
import java.util.List;
import java.util.StringJoiner;
import javax.lang.model.element.Modifier;
import javax.lang.model.type.TypeKind;

/** Writes the calls of `Hooks` for every method, lambda and statement. */
final class AddHooks extends TreePathScanner<Void, Void> {
  static final String HOOKS = "algorithms_workbook.Hooks.";

  private final Edits edits;
  private final Program program;
  private final UseHooks uses;
  /** Classes that the course gives. Their calls are seen, but their lines are not the learner's work. */
  private final List<String> given;

  private String className = "";
  /** What the method being scanned returns, or null where there is no value to note. */
  private String returnType;

  AddHooks(Edits edits, Program program, Json request) {
    this.edits = edits;
    this.program = program;
    uses = new UseHooks(edits, program, request.is("watchesStacks"));
    given = request.list("given");
  }

  @Override
  public Void scan(Tree tree, Void none) {
    if (edits.isWritten(tree) && getCurrentPath() != null && !given.contains(className)) {
      if (tree instanceof StatementTree) hookStatement(tree, getCurrentPath().getLeaf());
      uses.hook(getCurrentPath(), tree);
    }
    return super.scan(tree, none);
  }

  @Override
  public Void visitClass(ClassTree tree, Void none) {
    String outer = className;
    className = tree.getSimpleName().toString();
    super.visitClass(tree, none);
    className = outer;
    return null;
  }

  @Override
  public Void visitMethod(MethodTree tree, Void none) {
    if (!edits.isWritten(tree) || !edits.isWritten(tree.getBody())) return null;
    String outer = returnType;
    Tree type = tree.getReturnType();
    returnType = type == null || type.toString().equals("void") ? null : type.toString().replace('\n', ' ');
    if (type != null) hookMethod(tree, edits.typeOf(getCurrentPath(), type).getKind());
    else if (given.contains(className)) edits.wrapInside(tree.getBody(), "", HOOKS + "made(this);");
    super.visitMethod(tree, none);
    returnType = outer;
    return null;
  }

  @Override
  public Void visitReturn(ReturnTree tree, Void none) {
    ExpressionTree value = tree.getExpression();
    if (returnType != null) edits.wrap(value, " (" + returnType + ") $call.gives($value = ", ")");
    return super.visitReturn(tree, none);
  }

  @Override
  public Void visitLambdaExpression(LambdaExpressionTree tree, Void none) {
    String call = "$call" + program.sites.size();
    String enter = enter("", "null, null");
    String before = "algorithms_workbook.Call " + call + " = " + enter + "; try {";
    String after = "} finally {" + HOOKS + "exit(" + call + ");}";
    Tree body = tree.getBody();
    if (body instanceof BlockTree) edits.wrapInside(body, before, after);
    else if (edits.typeOf(getCurrentPath(), body).getKind() == TypeKind.VOID) {
      edits.wrap(body, "{" + before, ";" + after + "}");
    } else if (!(body instanceof LambdaExpressionTree)) {
      edits.wrap(body, HOOKS + "exit(" + enter + ", ", ")");
    }
    String outer = returnType;
    returnType = null;
    super.visitLambdaExpression(tree, none);
    returnType = outer;
    return null;
  }

  private void hookMethod(MethodTree tree, TypeKind kind) {
    boolean isStatic = tree.getModifiers().getFlags().contains(Modifier.STATIC);
    StringJoiner arguments = new StringJoiner(", ", (isStatic ? "null" : "this") + ", new Object[] {", "}");
    for (VariableTree parameter : tree.getParameters()) arguments.add(parameter.getName());
    String zero = kind == TypeKind.BOOLEAN ? "false" : kind.isPrimitive() ? "0" : "null";
    String answer = returnType == null ? "" : "$call.value == null ? " + zero + " : (" + returnType + ") $call.value";
    edits.wrapInside(
        tree.getBody(),
        "algorithms_workbook.Call $call = " + enter(tree.getName().toString(), arguments.toString()) + ";"
            + (returnType == null ? "" : returnType + " $value;")
            + "try { if ($call.isAnswered) return " + answer + ";",
        "} finally {" + HOOKS + "exit($call);}");
  }

  private String enter(String name, String arguments) {
    program.sites.add(new Call.Site(className, name));
    return HOOKS + "enter(" + (program.sites.size() - 1) + ", " + arguments + ")";
  }

  private void hookStatement(Tree tree, Tree parent) {
    String line = HOOKS + "line(" + edits.placeOf(tree) + ");";
    switch (parent.getKind()) {
      case BLOCK:
        if (!callsConstructor(tree)) edits.wrap(tree, line, "");
        break;
      case CASE:
        // A case with an arrow has no list of statements.
        if (((CaseTree) parent).getStatements() != null) edits.wrap(tree, line, "");
        break;
      case IF:
        if (!(tree instanceof BlockTree)) edits.wrap(tree, "{" + line, "}");
        break;
      case FOR_LOOP:
      case ENHANCED_FOR_LOOP:
      case WHILE_LOOP:
      case DO_WHILE_LOOP:
        boolean isBody = parent.getKind() == Tree.Kind.DO_WHILE_LOOP || edits.end(tree) == edits.end(parent);
        String turn = HOOKS + "line(" + edits.placeOf(parent) + ");";
        if (isBody) edits.wrap(tree, "{" + turn + (tree instanceof BlockTree ? "" : line), "}");
        break;
      default:
    }
  }

  /** Nothing may come before this(…) or super(…). */
  private static boolean callsConstructor(Tree tree) {
    Tree call = tree instanceof ExpressionStatementTree ? ((ExpressionStatementTree) tree).getExpression() : null;
    return call instanceof MethodInvocationTree
        && ((MethodInvocationTree) call).getMethodSelect().toString().matches("(?s)this|(.*\\.)?super");
  }
}

// tslab keeps two copies of a top-level name: a local one for the cell that declares it, and one
// behind a slow Proxy for later cells. The two drift apart on assignment. Here each name is one
// global variable, with a suffix that keeps it clear of the real globals.
import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

export const sharedSuffix = "$cell";

/** `globalThis.NAME$cell = VALUE;` */
export function share(name: string, value: TS.Expression = id(name)): TS.Statement {
  const target = ts.factory.createPropertyAccessExpression(id("globalThis"), name + sharedSuffix);
  return ts.factory.createExpressionStatement(ts.factory.createAssignment(target, value));
}

export function topLevelSymbols(file: TS.Node): Map<string, TS.Symbol> {
  const { locals } = file as unknown as { locals: Map<string, TS.Symbol> };
  return new Map([...locals.values()].map((symbol) => [symbol.name, symbol]));
}

/**
 * Whether a name gets its value at one point, where the cell can share it. The others (`var`,
 * enums, namespaces, decorated classes) stay in their cell, and later cells reach in.
 */
export function isSharedByValue(symbol: TS.Symbol): boolean {
  return (symbol.declarations ?? []).some((node) => {
    if (ts.isClassDeclaration(node)) return !ts.getDecorators(node);
    if (ts.isFunctionDeclaration(node) || ts.findAncestor(node, ts.isImportDeclaration))
      return true;
    return (ts.getCombinedNodeFlags(node) & ts.NodeFlags.BlockScoped) !== 0;
  });
}

/** Points every use of a shared name at its global variable. */
export function useSharedNames(
  cell: TS.SourceFile,
  names: Set<string>,
  checker: TS.TypeChecker,
  context: TS.TransformationContext,
): TS.SourceFile {
  const source = ts.getOriginalNode(cell);
  const own = topLevelSymbols(source);
  const { resolveName } = checker as unknown as Resolver;

  const isShared = (identifier: TS.Identifier): boolean => {
    const use = names.has(identifier.text) && ts.getParseTreeNode(identifier);
    if (!use || !isReference(use)) return false;
    const symbol = resolveName(identifier.text, use, ts.SymbolFlags.Value, false);
    const declarations = symbol?.declarations ?? [];
    if (symbol && symbol === own.get(identifier.text)) {
      return isSharedByValue(symbol) && !declarations.some((node) => isWithinOwn(node, use));
    }
    // tslab makes the declarations of earlier cells the parent of this one.
    return declarations.some((node) => node.getSourceFile() === source.parent);
  };
  const renamed = (name: TS.Identifier): TS.Identifier =>
    ts.setSourceMapRange(id(name.text + sharedSuffix), name);

  const visit = (node: TS.Node): TS.Node => {
    if (ts.isIdentifier(node)) return isShared(node) ? renamed(node) : node;
    if (ts.isShorthandPropertyAssignment(node) && isShared(node.name)) {
      const fallback = node.objectAssignmentInitializer;
      const value = fallback
        ? ts.factory.createAssignment(renamed(node.name), visit(fallback) as TS.Expression)
        : renamed(node.name);
      return ts.factory.createPropertyAssignment(node.name.text, value);
    }
    return ts.visitEachChild(node, visit, context);
  };
  return ts.visitEachChild(cell, visit, context);
}

interface Resolver {
  resolveName(name: string, at: TS.Node, as: TS.SymbolFlags, local: false): TS.Symbol | undefined;
}

function isReference(node: TS.Node): boolean {
  if (ts.isShorthandPropertyAssignment(node.parent)) return true;
  const { name, propertyName, label } = node.parent as unknown as Record<string, unknown>;
  return node !== name && node !== propertyName && node !== label;
}

/** A function or class that names itself, or a pattern that uses its own earlier part. */
function isWithinOwn(declaration: TS.Node, use: TS.Node): boolean {
  const scope = ts.isBindingElement(declaration)
    ? ts.walkUpBindingElementsAndPatterns(declaration).name
    : declaration;
  return !ts.isVariableDeclaration(scope) && scope.pos <= use.pos && use.end <= scope.end;
}

function id(name: string): TS.Identifier {
  return ts.factory.createIdentifier(name);
}

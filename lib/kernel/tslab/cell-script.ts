import type TS from "@tslab/typescript-for-tslab";
import { isSharedByValue, share, topLevelSymbols, useSharedNames } from "./shared-names.js";
import { ts } from "./typescript.js";

/** What a compiled cell calls, as methods of the global `__tslab__`. */
export interface CellRuntime {
  load(id: string, ...names: string[]): Record<string, unknown>;
  loadLater(id: string): Promise<unknown>;
  shareVariable(name: string, get: () => unknown, set: (value: unknown) => void): void;
  setResult(value: unknown): void;
}

/**
 * Turns a cell from a module into the body of a function. `shared` holds the names that earlier
 * cells defined, and gains this cell's.
 */
export function cellToScript(
  shared: Set<string>,
  checker: TS.TypeChecker,
): TS.TransformerFactory<TS.SourceFile> {
  return (context) => (cell) => {
    const symbols = topLevelSymbols(ts.getOriginalNode(cell));
    const hoisted: TS.Statement[] = [];
    for (const name of valueNames(cell)) {
      const symbol = symbols.get(name);
      if (!symbol || symbol.declarations?.every(isAmbient)) {
        shared.delete(name);
        continue;
      }
      shared.add(name);
      if (!isSharedByValue(symbol)) hoisted.push(shareVariable(name));
      else if (symbol.flags & ts.SymbolFlags.Function) hoisted.push(share(name));
    }

    const rewritten = withDynamicImports(useSharedNames(cell, shared, checker, context), context);
    const statements = rewritten.statements.filter((node) => !ts.isExportDeclaration(node));
    const imports = statements.filter(ts.isImportDeclaration).flatMap(loadAndShare);
    const body = statements
      .filter((node) => !ts.isImportDeclaration(node))
      .flatMap((node) => (node === statements.at(-1) ? keepResult(node) : node))
      .flatMap(declareAndShare);
    return factory.updateSourceFile(cell, [...hoisted, ...imports, ...body]);
  };
}

const { factory } = ts;

/** tslab ends a cell with an export of all its names, and the compiler drops the types from it. */
function valueNames(cell: TS.SourceFile): string[] {
  const names = cell.statements.filter(ts.isExportDeclaration).at(-1)?.exportClause;
  return names && ts.isNamedExports(names) ? names.elements.map(({ name }) => name.text) : [];
}

function isAmbient(node: TS.Declaration): boolean {
  return (ts.getCombinedModifierFlags(node) & ts.ModifierFlags.Ambient) !== 0;
}

function declareAndShare(node: TS.Statement): TS.Statement[] {
  if (ts.isClassDeclaration(node) && node.name) return [node, share(node.name.text)];
  if (!ts.isVariableStatement(node) || !ts.isVariableStatement(ts.getOriginalNode(node))) {
    return [node];
  }
  const kind = node.declarationList.flags & ts.NodeFlags.BlockScoped;
  if (!kind) return [node];
  return node.declarationList.declarations.flatMap((one) => [
    factory.createVariableStatement(undefined, factory.createVariableDeclarationList([one], kind)),
    ...boundNames(one.name).map((name) => share(name)),
  ]);
}

function boundNames(name: TS.BindingName): string[] {
  if (ts.isIdentifier(name)) return [name.text];
  return [...name.elements].flatMap((part) => ("name" in part ? boundNames(part.name) : []));
}

function shareVariable(name: string): TS.Statement {
  const variable = factory.createIdentifier(name);
  const value = factory.createIdentifier(`${name}$new`);
  const parameter = factory.createParameterDeclaration(undefined, undefined, value);
  const arrow = (parameters: TS.ParameterDeclaration[], body: TS.Expression): TS.Expression =>
    factory.createArrowFunction(undefined, undefined, parameters, undefined, undefined, body);
  const setter = arrow([parameter], factory.createAssignment(variable, value));
  const args = [factory.createStringLiteral(name), arrow([], variable), setter];
  return factory.createExpressionStatement(callRuntime("shareVariable", args));
}

function loadAndShare({ moduleSpecifier, importClause }: TS.ImportDeclaration): TS.Statement[] {
  const { name, namedBindings } = importClause ?? {};
  const members = namedBindings && ts.isNamedImports(namedBindings) ? namedBindings.elements : [];
  const wanted = members.map((member) => [
    member.name.text,
    (member.propertyName ?? member.name).text,
  ]);
  if (name) wanted.push([name.text, "default"]);
  const names = wanted.map(([, member]) => factory.createStringLiteral(member));
  const module = callRuntime("load", [moduleSpecifier, ...names]);

  const statements = wanted.map(([local, member]) =>
    share(local, factory.createPropertyAccessExpression(module, member)),
  );
  if (namedBindings && ts.isNamespaceImport(namedBindings)) {
    statements.push(share(namedBindings.name.text, module));
  }
  return statements.length > 0 ? statements : [factory.createExpressionStatement(module)];
}

function withDynamicImports(cell: TS.SourceFile, context: TS.TransformationContext): TS.SourceFile {
  const visit = (node: TS.Node): TS.Node => {
    const next = ts.visitEachChild(node, visit, context);
    const isImport =
      ts.isCallExpression(next) && next.expression.kind === ts.SyntaxKind.ImportKeyword;
    return isImport ? callRuntime("loadLater", [...next.arguments]) : next;
  };
  return ts.visitEachChild(cell, visit, context);
}

function keepResult(node: TS.Statement): TS.Statement {
  if (!ts.isExpressionStatement(node) || !ts.isExpressionStatement(ts.getOriginalNode(node))) {
    return node;
  }
  return factory.updateExpressionStatement(node, callRuntime("setResult", [node.expression]));
}

function callRuntime(method: keyof CellRuntime, args: TS.Expression[]): TS.Expression {
  const callee = factory.createPropertyAccessExpression(
    factory.createIdentifier("__tslab__"),
    method,
  );
  return factory.createCallExpression(callee, undefined, args);
}

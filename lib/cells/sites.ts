// What the hooks say about a place in a cell: the function's name, and its variables.
import type { AnyNode, Function as FunctionNode } from "acorn";
import type { Scope, Variable } from "eslint-scope";
import { INNER } from "./hooks.js";
import type { ParsedCell } from "./parse.js";
import { declarationOf, kindOf } from "./shared-names.js";

/** A node and the nodes around it, innermost first. */
export type Path = AnyNode[];

export function isFunction(node: AnyNode): node is AnyNode & FunctionNode {
  return node.type.includes("Function");
}

/** What the learner calls a function or a class. */
export function nameOf([node, parent, ...outer]: Path): string {
  if (parent?.type === "MethodDefinition" && parent.kind === "constructor") {
    return nameOf(outer.slice(1));
  }
  let name = "id" in node ? (node.id as AnyNode | null) : null;
  if (parent?.type === "VariableDeclarator") name = parent.id;
  else if (parent?.type.startsWith("Assignment") && "left" in parent) name = parent.left;
  else if (parent && "key" in parent && "computed" in parent && !parent.computed) name = parent.key;
  if (name?.type === "MemberExpression" && !name.computed) name = name.property;
  if (name?.type === "Literal") return String(name.value);
  if (name?.type === "PrivateIdentifier") return `#${name.name}`;
  return name?.type === "Identifier" ? name.name : "";
}

/** An object literal of the function's own variables that are sure to have a value at a place. */
export function variablesAt(at: number, path: Path, cell: ParsedCell, suffix: string): string {
  const scopes = path.flatMap((node) => cell.scopes.acquire(node as never, true) ?? []);
  const own = scopes.slice(0, scopes.indexOf(scopes[0].variableScope as Scope) + 1);
  // An inner name hides an outer one even before it has a value. The two are named apart.
  const all = own.reverse().flatMap(({ set }) => [...set.values()]);
  const entries = all.flatMap((variable) => {
    const alike = all.filter(({ name }) => name === variable.name);
    const name = variable.name + INNER.repeat(alike.indexOf(variable));
    if (variable !== alike.at(-1) || !hasValue(variable, at)) return [];
    const isShared = variable.scope === cell.topLevel && kindOf(variable) !== "var";
    return `["${name}"]: ${variable.name}${isShared ? suffix : ""}`;
  });
  return `{${hasThis(path, at) ? [...entries, "this: this"] : entries}}`;
}

/** An object literal of readers for the variables that a function or a cell uses from outside. */
export function outsideOf(
  node: AnyNode,
  cell: ParsedCell,
  earlier: Set<string>,
  suffix: string,
): string {
  const { through } = cell.scopes.acquire(node as never, true)!;
  const readers = through.flatMap(({ identifier: { name }, resolved }) => {
    const kind = resolved ? kindOf(resolved) : earlier.has(name) && "let";
    if (!kind || /Name|Import/.test(kind)) return [];
    const isShared = !resolved || (resolved.scope === cell.topLevel && kind !== "var");
    return `["${name}"]: () => ${name}${isShared ? suffix : ""}`;
  });
  return readers.length > 0 ? `{${[...new Set(readers)]}}` : "";
}

function hasValue(variable: Variable, at: number): boolean {
  const kind = kindOf(variable);
  if (kind === "Parameter" || kind === "CatchClause") return true;
  if (!kind || kind === "ImportBinding") return false;
  const { end } = declarationOf(variable);
  // A jump to a later case skips the declaration.
  const block = variable.scope.block as AnyNode;
  const cases = block.type === "SwitchStatement" ? block.cases : [];
  return end <= at && !cases.some(({ start }) => end <= start && start < at);
}

function hasThis(path: Path, at: number): boolean {
  const [method, parent, , owner] = path.slice(Math.max(0, path.findIndex(isFunction)));
  if (method.type !== "FunctionExpression") return false;
  if (parent.type === "Property") return parent.method || parent.kind !== "init";
  if (parent.type !== "MethodDefinition") return false;
  if (parent.kind !== "constructor" || !("superClass" in owner && owner.superClass)) return true;
  return method.body.body.some(
    (statement) =>
      statement.end <= at &&
      statement.type === "ExpressionStatement" &&
      statement.expression.type === "CallExpression" &&
      statement.expression.callee.type === "Super",
  );
}

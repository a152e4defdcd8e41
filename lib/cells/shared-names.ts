// A top-level name has one value for all cells, so a function from an earlier cell sees a later
// definition. Each is a global variable, with a suffix so that a learner's own `Map` or `Set` does
// not replace the one that the library uses.
import type { AnyNode, Identifier } from "acorn";
import { full } from "acorn-walk";
import type { Reference, Variable } from "eslint-scope";
import type MagicString from "magic-string";
import { SHARE, SHARE_VARIABLE, VALUE } from "./added-names.js";
import type { ParsedCell } from "./parse.js";

/** Points each use of a top-level name, of this cell or an earlier one, at its global variable. */
export function useSharedNames(
  { tree, topLevel }: ParsedCell,
  edits: MagicString,
  earlier: Set<string>,
  suffix: string,
): void {
  const uses = [
    ...topLevel.through.filter(({ identifier }) => earlier.has(identifier.name)),
    ...topLevel.variables.flatMap((one) => one.references.filter((use) => isShared(one, use))),
  ];
  const shorthands = new Set<number>();
  full(tree, (node) => {
    if (node.type !== "ObjectExpression" && node.type !== "ObjectPattern") return;
    for (const part of node.properties) {
      if (part.type === "Property" && part.shorthand) shorthands.add(part.start);
    }
  });
  // A name with a default value is listed twice.
  for (const { name, start, end } of new Set(uses.map((use) => use.identifier as Identifier))) {
    edits.appendLeft(end, shorthands.has(start) ? `: ${name}${suffix}` : suffix);
  }
}

/** Shares each name where it gets its value. Returns what must come before the cell. */
export function shareNames(cell: ParsedCell, edits: MagicString, names: Set<string>): string {
  let hoisted = "";
  for (const variable of cell.topLevel.variables) {
    const [{ name }, kind, { end }] = [variable, kindOf(variable), declarationOf(variable)];
    const call = `${SHARE}("${name}", ${name}, ${kind !== "const"})`;
    names.add(name);
    if (kind === "FunctionName") hoisted += `${call};`;
    else if (kind === "ClassName") edits.appendLeft(end, `;${call};`);
    // A `var` has no one such place, so it stays in its cell, and later cells reach in.
    else if (kind === "var") {
      hoisted += `${SHARE_VARIABLE}("${name}", () => ${name}, (${VALUE}) => ${name} = ${VALUE});`;
    }
    // An empty pattern declares nothing, and lets the next name in the same statement use this one.
    else if (kind !== "ImportBinding") edits.appendLeft(end, `, {} = [${call}]`);
  }
  return hoisted;
}

function isShared(variable: Variable, use: Reference): boolean {
  const kind = kindOf(variable);
  if (use.init || kind === "var") return false;
  // Left alone, these keep JavaScript's own errors for a use that comes too early.
  if (kind === "const" && use.from.variableScope === variable.scope) return false;
  // A function that calls itself, or a pattern that uses its own earlier part.
  const declaration = declarationOf(variable);
  const own = declaration.type === "VariableDeclarator" ? declaration.id : declaration;
  const { start } = use.identifier as Identifier;
  return start < own.start || start >= own.end;
}

export function kindOf({ defs: [definition] }: Variable): string {
  return definition?.type === "Variable" ? definition.parent.kind : definition?.type;
}

export function declarationOf({ defs: [definition] }: Variable): AnyNode {
  return definition.node as AnyNode;
}

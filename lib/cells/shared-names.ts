// As on the kernel, a top-level name has one value for all cells, so a function from an earlier
// cell sees a later definition. The names are kept off the global object, where a learner's own
// `Map` or `Set` would replace the one that the library uses.
import type { AnyNode, Node, Program } from "acorn";
import { full } from "acorn-walk";
import { analyze, type Reference, type Variable } from "eslint-scope";
import type { Edits } from "./edits.js";
import { shared } from "./runtime.js";

/** Rewrites the uses of shared names. Returns the statements that must come before the cell. */
export function shareNames(tree: Program, known: object, edits: Edits): string[] {
  const { globalScope } = analyze(tree as never, { ecmaVersion: 2022, sourceType: "module" });
  const { variables } = globalScope!.childScopes[0];
  const uses = [
    ...globalScope!.through.filter(({ identifier }) => identifier.name in known),
    ...variables.flatMap((variable) =>
      variable.references.filter((use) => isShared(variable, use)),
    ),
  ];
  const shorthands = shorthandPlaces(tree);
  const exportLists = tree.body.filter((node) => "specifiers" in node && node.specifiers.length);
  // A name with a default value is listed twice.
  for (const identifier of new Set(uses.map((use) => use.identifier))) {
    const { name, start, end } = identifier as unknown as Node & { name: string };
    if (exportLists.some((list) => list.start < start && start < list.end)) continue;
    edits.replace(start, end, `${shorthands.has(start) ? `${name}: ` : ""}${shared}.${name}`);
  }
  return variables.flatMap((variable) => share(variable, edits));
}

function share(variable: Variable, edits: Edits): string[] {
  const { name } = variable;
  const [kind, { end }] = [kindOf(variable), declarationOf(variable)];
  const call = `__share("${name}", ${name}, ${kind !== "const"})`;
  if (kind === "FunctionName") return [`${call};`];
  if (kind === "var") return [`__shareVariable("${name}", () => ${name}, (__v) => ${name} = __v);`];
  if (kind === "ClassName") edits.insert(end, `;${call};`);
  // An empty pattern declares nothing, and lets the next name in the same statement use this one.
  else if (kind !== "ImportBinding") edits.insert(end, `, {} = [${call}]`);
  return [];
}

function isShared(variable: Variable, use: Reference): boolean {
  const kind = kindOf(variable);
  if (use.init || kind === "var") return false;
  // Left alone, these keep JavaScript's own errors for a use that comes too early.
  if (kind === "const" && use.from.variableScope === variable.scope) return false;
  // A function that calls itself, or a pattern that uses its own earlier part.
  const declaration = declarationOf(variable);
  const own = declaration.type === "VariableDeclarator" ? declaration.id : declaration;
  const { start } = use.identifier as unknown as Node;
  return start < own.start || start >= own.end;
}

function kindOf({ defs: [definition] }: Variable): string {
  return definition.type === "Variable" ? definition.parent.kind : definition.type;
}

function declarationOf({ defs: [definition] }: Variable): AnyNode {
  return definition.node as AnyNode;
}

/** Where `x` stands for `x: x`. */
function shorthandPlaces(tree: Program): Set<number> {
  const places = new Set<number>();
  full(tree, (node) => {
    if (node.type !== "ObjectExpression" && node.type !== "ObjectPattern") return;
    for (const part of node.properties) {
      if (part.type === "Property" && part.shorthand) places.add(part.start);
    }
  });
  return places;
}

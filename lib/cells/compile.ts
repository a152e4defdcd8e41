import type { Identifier, ImportDeclaration, Literal, Program } from "acorn";
import { simple } from "acorn-walk";
import { Edits } from "./edits.js";
import { addGuards } from "./guards.js";
import { declareParameterFields } from "./parameter-fields.js";
import { parseCell } from "./parse.js";
import { handOver, shared } from "./runtime.js";
import { shareNames } from "./shared-names.js";

/**
 * A script that hands over the cell as an async function, which returns the cell's last
 * expression. Line n of the cell is line n of the script. `known` holds the earlier cells' names.
 */
export function compileCell(source: string, known: object, isGuarded: boolean): string {
  const { code, tree } = parseCell(source);
  const edits = new Edits(code);
  declareParameterFields(tree, code, edits);
  if (isGuarded) addGuards(tree, edits);
  const hoisted = shareNames(tree, known, edits);
  removeModuleSyntax(tree, edits);
  // What was added to a statement must not run on into the next, where a semicolon was left out.
  for (const { end } of tree.body) edits.insert(end, ";");
  const last = tree.body.findLast(({ type }) => type !== "EmptyStatement");
  if (last?.type === "ExpressionStatement") edits.insert(last.start, "return ");
  return script([...hoisted, ...importsIn(tree), edits.toString()]);
}

/** A script for the cell's imports and nothing else. */
export function compileImports(source: string): string {
  return script(importsIn(parseCell(source).tree));
}

function script(statements: string[]): string {
  const given = `{ ${shared}, __share, __shareVariable, __import, __load, __guard }`;
  return `"use strict"; globalThis.${handOver} = async (${given}) => {${statements.join("")}\n};`;
}

function importsIn(tree: Program): string[] {
  return tree.body
    .filter((node) => node.type === "ImportDeclaration")
    .map(({ source, specifiers }) => {
      const names = specifiers.map((one) => [one.local.name, memberOf(one)]);
      return `await __import(${source.raw}, ${JSON.stringify(names)});`;
    });
}

function memberOf(specifier: ImportDeclaration["specifiers"][number]): unknown {
  if (specifier.type === "ImportNamespaceSpecifier") return "*";
  if (specifier.type === "ImportDefaultSpecifier") return "default";
  return (specifier.imported as Identifier).name ?? (specifier.imported as Literal).value;
}

/** Every top-level name is shared, so `export` adds nothing. */
function removeModuleSyntax(tree: Program, edits: Edits): void {
  for (const node of tree.body) {
    if (!/^(Import|Export)/.test(node.type)) continue;
    const kept = "declaration" in node ? node.declaration : undefined;
    const isNamed = !kept || node.type !== "ExportDefaultDeclaration" || ("id" in kept && kept.id);
    edits.replace(node.start, kept?.start ?? node.end, isNamed ? ";" : ";void ");
  }
  simple(tree, {
    ImportExpression: ({ start }) => edits.replace(start, start + "import".length, "__load"),
  });
}

import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

/**
 * tslab passes types from cell to cell as a declaration file, and drops some of them on the way:
 * namespaces, a `var` inside a loop, a `require` in JavaScript. This gives what is missing from
 * `after`. `values` names all that the cells have defined.
 */
export function lostDeclarations(before: string, after: string, values: Set<string>): string {
  const declared = new Set(parse(after).statements.flatMap(namesIn));
  const lost: string[] = [];
  for (const node of parse(before).statements) {
    if (!ts.isModuleDeclaration(node) && !ts.isImportEqualsDeclaration(node)) continue;
    if (node.name.text !== "global" && declared.has(node.name.text)) continue;
    declared.add(node.name.text);
    lost.push(before.slice(node.pos, node.end).trim());
  }
  for (const name of values) if (!declared.has(name)) lost.push(`declare let ${name}: any;`);
  return lost.map((line) => `${line}\n`).join("");
}

function parse(text: string): TS.SourceFile {
  return ts.createSourceFile("cells.d.ts", text, ts.ScriptTarget.ES2022);
}

function namesIn(node: TS.Node): string[] {
  const { name } = node as TS.NamedDeclaration;
  const names = name && ts.isIdentifier(name) ? [name.text] : [];
  if (name && !ts.isImportClause(node)) return names;
  node.forEachChild((child) => void names.push(...namesIn(child)));
  return names;
}

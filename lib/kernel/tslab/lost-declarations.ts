import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

/** One cell's `after` is usually the next one's `before`. */
let lastParsed: TS.SourceFile | undefined;

/**
 * tslab passes types from cell to cell as a declaration file, and drops namespaces on the way.
 * This gives `after` with those of `before` put back, and the names that it then declares.
 */
export function withLostDeclarations(
  before: string,
  after: string,
): { declarations: string; declared: string[] } {
  const earlier = lastParsed?.text === before ? lastParsed : parse(before);
  lastParsed = parse(after);
  const declared = new Set(lastParsed.statements.flatMap(namesIn));
  const lost: string[] = [];
  for (const node of earlier.statements) {
    if (!ts.isModuleDeclaration(node) && !ts.isImportEqualsDeclaration(node)) continue;
    if (node.name.text !== "global" && declared.has(node.name.text)) continue;
    declared.add(node.name.text);
    lost.push(before.slice(node.pos, node.end).trim());
  }
  const declarations = after + lost.map((line) => `${line}\n`).join("");
  return { declarations, declared: [...declared] };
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

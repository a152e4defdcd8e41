import { SourceMap } from "node:module";
import type TS from "@tslab/typescript-for-tslab";
import { ts } from "./typescript.js";

/** Whether TypeScript must make a cell's JavaScript, because stripping its types is not enough. */
export function needsLowering(cell: TS.SourceFile, checker: TS.TypeChecker): boolean {
  const isType = ({ name }: TS.ImportSpecifier): boolean =>
    !(checker.getAliasedSymbol(checker.getSymbolAtLocation(name)!).flags & ts.SymbolFlags.Value);
  const needs = (node: TS.Node): boolean | undefined =>
    ts.isModuleDeclaration(node) ||
    ts.isDecorator(node) ||
    node.kind === ts.SyntaxKind.AccessorKeyword ||
    // There may be no code to load.
    (ts.isNamedImports(node) && !node.parent.isTypeOnly && node.elements.every(isType)) ||
    node.forEachChild(needs);
  return needs(cell) ?? false;
}

/** Without tslab's exports, and without comments, which would swallow a line joined to theirs. */
export function tidied(cell: TS.SourceFile): TS.SourceFile {
  const statements = cell.statements.filter((node) => !ts.isExportDeclaration(node));
  const last = statements.at(-1);
  // An expression that TypeScript wrote is not the cell's result.
  if (last && !ts.isExpressionStatement(ts.getOriginalNode(last))) {
    statements.push(ts.factory.createBlock([]));
  }
  const flags = ts.EmitFlags.NoNestedComments | ts.EmitFlags.NoComments;
  return ts.setEmitFlags(ts.factory.updateSourceFile(cell, statements), flags);
}

/** Moves each line that TypeScript wrote to the line it came from. Its own line ends are CRLF. */
export function onSourceLines(script: string, sourceMap: string): string {
  const map = new SourceMap(JSON.parse(sourceMap));
  // tslab puts one line before a cell, so the map counts the cell's lines from 1.
  let [result, read, written] = ["", 0, 1];
  for (const text of script.split("\r\n")) {
    const entry = map.findEntry(read, text.search(/\S|$/));
    const gap = Math.max(0, "originalLine" in entry ? entry.originalLine - written : 0);
    const lines = text.split("\n").length;
    result += "\n".repeat(gap) + text;
    read += lines;
    written += gap + lines - 1;
  }
  return result;
}

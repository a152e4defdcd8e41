// Parsing declarations is most of what a kernel does before its first result, and most of their
// text is documentation, which only Shift+Tab needs.
import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { isProvided } from "./packages.js";
import { ts } from "./typescript.js";

export const standardLibrary = "lib.es2023.d.ts";

/**
 * The standard library as one file in place of sixty, each of which the compiler would look for
 * in every `node_modules` for every cell. Its parts are then empty. Other paths give nothing.
 */
export function standardLibraryText(path: string): string | undefined {
  if (join(dirname(path)) !== libraryFolder) return undefined;
  const parts = (libraryParts ??= readParts(standardLibrary, new Map()));
  if (basename(path) !== standardLibrary) return parts.has(basename(path)) ? "" : undefined;
  // The compiler's own order, which decides between overloads.
  const inOrder = [...new Set(libMap.values())].map((name) => parts.get(name) ?? "");
  return inOrder.join("\n").replace(libraryReference, "");
}

/** Comments are cut by a pattern, so only from the large files that it is known to suit. */
export function withoutDocumentation(path: string, text: string): string {
  const isKnown =
    isProvided(path) || /\/(typescript-for-tslab\/lib|@types\/node)\/.*\.d\.ts$/.test(path);
  return isKnown ? text.replace(/^ *\/\*\*[^]*?\*\//gm, "") : text;
}

const { libMap } = ts as unknown as { libMap: Map<string, string> };
const libraryFolder = join(dirname(ts.getDefaultLibFilePath({})));
const libraryReference = /^\/\/\/ <reference lib="(.+)" \/>/gm;
let libraryParts: Map<string, string> | undefined;

function readParts(name: string, parts: Map<string, string>): Map<string, string> {
  if (parts.has(name)) return parts;
  const text = readFileSync(join(libraryFolder, name), "utf8");
  parts.set(name, text);
  for (const [, part] of text.matchAll(libraryReference)) readParts(`lib.${part}.d.ts`, parts);
  return parts;
}

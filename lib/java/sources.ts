import { existsSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { plainText } from "../files/decode.js";
import { readWholeFile } from "../files/read.js";
import type { Place } from "../marking/run.js";
import { packagePath } from "../package-root.js";
import type { Insertion } from "../topics/java.js";
import type { Jvm } from "./jvm.js";
import { LINES_PER_FILE, type Outline } from "./protocol.js";

const LIMIT_MEGABYTES = 1;

export interface Source {
  path: string;
  /** As they wrote it, for quoting. */
  lines: string[];
  /** As it is compiled. Text may have been inserted, but no line has moved. */
  text: string;
  outline: Outline;
  isCompact?: boolean;
}

export function starterPath(className: string): string {
  return packagePath(`dist/java/starters/${className}.java`);
}

export async function readSource(jvm: Jvm, path: string): Promise<Source> {
  const bytes = await readWholeFile(path, LIMIT_MEGABYTES);
  const text = plainText(bytes, path).replace(/\r\n?/g, "\n");
  const source = { path, lines: text.split("\n"), text, outline: await jvm.outline(text) };
  if (!source.outline.isCompact) return source;
  // As Java does: the class is named after the file, and all of java.base is imported.
  const name = basename(path, ".java");
  const isFree = /^[A-Z]\w*$/.test(name) && !new RegExp(`\\bclass\\s+${name}\\b`).test(text);
  const whole = await inClass(jvm, source, isFree ? name : "$Main", "import module java.base;");
  return { ...whole, isCompact: true };
}

/** Bare methods, with a class put around them. */
export async function inClass(
  jvm: Jvm,
  source: Source,
  className: string,
  imports: string = "",
): Promise<Source> {
  const text = `${inserted(source.text, [[source.outline.bodyAt, `${imports}class ${className} {`]])}\n}`;
  return { ...source, text, outline: await jvm.outline(text) };
}

export function inserted(text: string, insertions: Insertion[] = []): string {
  const fromEnd = insertions.toSorted(([a], [b]) => b - a);
  return fromEnd.reduce((all, [at, added]) => all.slice(0, at) + added + all.slice(at), text);
}

/** The file, then those beside it whose classes it uses, or our stand-ins for the `given` ones. */
export async function withNeighbours(
  jvm: Jvm,
  first: Source,
  given: string[] = [],
): Promise<Source[]> {
  const sources = [first];
  const { packageName } = first.outline;
  for (const { outline } of sources) {
    for (const name of outline.names) {
      const isKnown = ({ path, outline: { classes } }: Source): boolean =>
        basename(path) === `${name}.java` || classes.some((one) => one.name === name);
      const isJavas = outline.imports.some(
        (line) => line.startsWith("java.") && line.endsWith(`.${name}`),
      );
      // A variable may differ from a file's name only in case, which some systems ignore.
      if (!/^\p{Lu}/u.test(name) || isJavas || sources.some(isKnown)) continue;
      const beside = join(dirname(first.path), `${name}.java`);
      const path = existsSync(beside) ? beside : given.includes(name) && starterPath(name);
      if (!path) continue;
      const source = await readSource(jvm, path);
      sources.push(source);
    }
  }
  return sources.map((source) =>
    packageName && !source.outline.packageName
      ? { ...source, text: `package ${packageName};${source.text}` }
      : source,
  );
}

export function placeIn(sources: Source[], at: number | undefined): Place | undefined {
  if (!at || at < 0) return undefined;
  const index = Math.floor(at / LINES_PER_FILE);
  const { path, lines } = sources[index];
  // A missing brace is noticed only after the last line.
  const line = Math.min(at % LINES_PER_FILE, lines.findLastIndex((text) => text.trim()) + 1);
  return {
    line,
    code: lines[line - 1]?.trim() ?? "",
    source: index > 0 ? basename(path) : undefined,
  };
}

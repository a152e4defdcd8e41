import { existsSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../errors.js";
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
  /** It is the teacher's, so it may use anything. */
  isTrusted?: boolean;
}

/** Gives the file that declares a class. */
export type Finder = (className: string) => Promise<Source | undefined>;

export function starterPath(className: string): string {
  return packagePath(`dist/java/starters/${className}.java`);
}

export async function readSource(jvm: Jvm, path: string): Promise<Source> {
  return sourceOf(jvm, path, await readWholeFile(path, LIMIT_MEGABYTES));
}

export async function sourceOf(jvm: Jvm, path: string, bytes: Uint8Array): Promise<Source> {
  if (bytes.length > LIMIT_MEGABYTES * 2 ** 20) {
    throw new InputError(
      `cannot read ${path}: it is larger than the limit of ${LIMIT_MEGABYTES} MB`,
    );
  }
  const text = plainText(bytes, path).replace(/\r\n?/g, "\n");
  const source = { path, lines: text.split("\n"), text, outline: await jvm.outline(text) };
  if (!source.outline.isCompact) return source;
  // As Java does: the class is named after the file, and all of java.base is imported.
  const name = basename(path, ".java");
  const isFree = /^[A-Z]\w*$/.test(name) && !new RegExp(`\\bclass\\s+${name}\\b`).test(text);
  const whole = await inClass(
    jvm,
    source,
    isFree ? name : "CompactFile",
    "import module java.base;",
  );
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

/** Looks in a folder, by the file's name. */
export function inFolder(jvm: Jvm, folder: string): Finder {
  return async (name) => {
    const path = join(folder, `${name}.java`);
    return existsSync(path) ? readSource(jvm, path) : undefined;
  };
}

/** Looks inside files that may have been renamed. The last that fits is taken. */
export function among(sources: Source[]): Finder {
  return async (name) =>
    sources.findLast(({ outline }) => outline.classes.some(({ path }) => path === name));
}

/** The file, then those whose classes it uses, or our stand-ins for the `given` ones. */
export async function withNeighbours(
  jvm: Jvm,
  first: Source,
  find: Finder,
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
      const found = await find(name);
      if (found) sources.push(found);
      else if (given.includes(name)) sources.push(await readSource(jvm, starterPath(name)));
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

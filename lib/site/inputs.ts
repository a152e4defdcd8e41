import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Notebook } from "../notebook/types.js";
import { packagePath } from "../package-root.js";
import { type Cache, cacheFile } from "./cache.js";
import { type Chapter, indexPage } from "./chapters.js";
import { digest, digestOfPath } from "./digest.js";

export interface Inputs {
  /** The tool and the library, with their data. */
  tool: string;
  keyOf(chapter: Chapter, reads: string[]): string;
}

/** Digests what a site's pages depend on. A file is read once, when first asked about. */
export function inputsOf(
  folder: string,
  site: string,
  chapters: Chapter[],
  cache: Cache,
  isForStudents: boolean,
): Inputs {
  const [realFolder, realSite] = [realPathOf(folder), realPathOf(site)];
  const pages = [...Object.keys(cache.pages), ...chapters.map(({ page }) => page)];
  const ignored = new Set([
    ...[cacheFile, indexPage, ...pages, ...Object.keys(cache.files ?? {})].map((name) =>
      join(realSite, name),
    ),
    // Each notebook counts towards its own key only, and its exported page towards none.
    ...chapters.flatMap(({ file, page }) => [join(realFolder, file), join(realFolder, page)]),
  ]);
  const known = new Map<string, string>();
  const digestOf = (name: string): string => {
    const path = resolve(realFolder, name);
    if (!known.has(path))
      known.set(
        path,
        digestOfPath(path, (path) => ignored.has(path)),
      );
    return known.get(path) ?? "";
  };
  const own = ["package.json", "dist/fingerprint.txt", "data"].map((name) => packagePath(name));
  const tool = digest([process.version, ...own.map(digestOf)].join());
  const shared = [tool, ...[".", "../data", "../package-lock.json"].map(digestOf)];
  const partOf = (name: string): string[] => {
    if (name === everyNotebook) return chapters.flatMap(({ file }) => [file, digestOf(file)]);
    if (!name.startsWith(linkPrefix)) return [digestOf(name)];
    // A link to a notebook changes when that notebook joins or leaves the site.
    return [chapters.find(({ file }) => linkPrefix + file === name)?.page ?? ""];
  };
  return {
    tool,
    keyOf: ({ file }, reads) =>
      digest(JSON.stringify([shared, isForStudents, file, digestOf(file), reads.map(partOf)])),
  };
}

const everyNotebook = "*.ipynb";
export const linkPrefix = "link to ";

/** Other notebooks, and paths that lead out of the folder, that are spelt out in the code. */
export function readsOf({ cells }: Notebook): string[] {
  const code = cells.flatMap((cell) => (cell.cell_type === "code" ? [cell.source] : [])).join("\n");
  const quoted = /(?<=["'`])(?:(?:\.\/)?(?:\.\.\/)+|\/|[A-Z]:\/)[^"'`$\n./][^"'`$\n]{0,255}\$?/g;
  const paths = (code.match(quoted) ?? []).flatMap((path) => {
    const isRelative = path.startsWith(".");
    // The rest of `../runs/${name}` is unknown, and a module may import those beside it.
    if (isRelative && /\$$|\.[cm]?[jt]s$/.test(path)) return [narrowed(path)];
    return isRelative || /\.\w+$/.test(path) ? [path] : [];
  });
  return [...new Set(code.includes(".ipynb") ? [everyNotebook, ...paths] : paths)];
}

function narrowed(path: string): string {
  return /[^./]/.test(dirname(path)) ? dirname(path) : path;
}

function realPathOf(path: string): string {
  const full = resolve(path);
  if (existsSync(full)) return realpathSync(full);
  return dirname(full) === full ? full : join(realPathOf(dirname(full)), basename(full));
}

import { existsSync, readFileSync, realpathSync, rmSync, statSync } from "node:fs";
import { join, relative, resolve, sep } from "node:path";
import { pathInside } from "../files/inside.js";
import { readWholeFile } from "../files/read.js";
import { replaceFile } from "../files/replace.js";
import { spellings } from "../page/content/images.js";
import { type Cache, intactPage } from "./cache.js";
import type { Chapter } from "./chapters.js";
import { digest } from "./digest.js";
import { folded } from "./names.js";
import { foreignFile } from "./own-pages.js";

const limitMegabytes = 100;

interface Site {
  folder: string;
  site: string;
  chapters: Chapter[];
  /** The file names of all its pages. */
  pages: string[];
}

/** Copies into the site each file that its notebooks link to, and warns of the links it cannot. */
export async function bringLinkedFiles(
  { folder, site, chapters, pages }: Site,
  cache: Cache,
  warn: (line: string) => void,
): Promise<void> {
  const wanted = new Map<string, string>();
  const taken = new Set(pages.map(folded));
  const wasPutInSite = (name: string): boolean =>
    !cache.files?.[name] && isFile(pathInside(site, name) ?? "");
  for (const { file, page } of chapters) {
    for (const link of cache.pages[page].links ?? []) {
      const names = spellings(link).map((name) => nameIn(folder, name));
      if (names.some((name) => taken.has(folded(name)))) continue;
      const name = names.find((name) => !problemWith(folder, name));
      if (name) wanted.set(name, join(folder, name));
      else if (!names.some(wasPutInSite)) {
        warn(`Warning: ${file} links to ${link}, which ${problemWith(folder, names.at(-1)!)}.`);
      }
    }
  }
  if (realpathSync(folder) === realpathSync(site)) return;

  const copies = (cache.files ??= {});
  for (const [name, source] of wanted) {
    const [path, content] = [join(site, name), await readWholeFile(source, limitMegabytes)];
    const present = isFile(path) ? digest(readFileSync(path)) : undefined;
    const fresh = digest(content);
    if (present === fresh) continue;
    if (present && present !== copies[name]) throw foreignFile(path);
    await replaceFile(path, content);
    copies[name] = fresh;
  }
  // A file that is no longer linked, such as last year's key, should not stay published.
  for (const [name, copied] of Object.entries(copies)) {
    if (wanted.has(name)) continue;
    const path = pathInside(site, name);
    if (path && intactPage(path, copied)) rmSync(path);
    delete copies[name];
  }
}

function nameIn(folder: string, link: string): string {
  return relative(folder, resolve(folder, link)).replaceAll(sep, "/") || "index.html";
}

function problemWith(folder: string, name: string): string | undefined {
  const path = pathInside(folder, name);
  if (!path) return "is outside its folder, and so is not in the site";
  if (!existsSync(path)) return "does not exist";
  if (!isFile(path)) return "is not a file, and so is not in the site";
  if (/(^|\/)\./.test(name)) return "is hidden, and so is not in the site";
  if (statSync(path).size > limitMegabytes * 2 ** 20) {
    return `is past the limit of ${limitMegabytes} MB, and so is not in the site`;
  }
}

function isFile(path: string): boolean {
  return existsSync(path) && statSync(path).isFile();
}

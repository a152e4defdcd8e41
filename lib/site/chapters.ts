import { existsSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { reasonFor } from "../files/reason.js";
import { packagePath } from "../package-root.js";
import { folded, notebookName } from "./names.js";

/** One notebook of a site. */
export interface Chapter {
  /** The notebook's file name. */
  file: string;
  path: string;
  /** The page's file name. */
  page: string;
}

export const indexPage = "index.html";

export function defaultFolder(): string {
  return existsSync("notebooks") ? "notebooks" : packagePath("notebooks");
}

/** A folder's notebooks in reading order, with 2 before 10. */
export function chaptersIn(folder: string): Chapter[] {
  const files = namesIn(folder)
    .filter((name) => /^[^.].*\.ipynb$/is.test(name))
    .filter((name) => !statSync(join(folder, name), { throwIfNoEntry: false })?.isDirectory())
    .sort()
    .sort((a, b) => Number(sortKey(a) > sortKey(b)) - Number(sortKey(a) < sortKey(b)));
  if (files.length === 0) throw new InputError(`there is no .ipynb file in ${folder}`);
  const taken = new Set([indexPage]);
  return files.map((file) => {
    const page = freePage(notebookName(file), taken);
    taken.add(folded(page));
    return { file, path: join(folder, file), page };
  });
}

/** `ask.html`, unless a notebook's page or someone's own file has that name. */
export function askPageBeside(chapters: Chapter[], isForeign: (page: string) => boolean): string {
  const taken = new Set(chapters.map(({ page }) => folded(page)));
  return freePage("ask", { has: (page) => taken.has(page) || isForeign(page) });
}

function freePage(name: string, taken: Pick<Set<string>, "has">): string {
  let page = `${name}.html`;
  for (let copy = 2; taken.has(folded(page)); copy++) page = `${name}-${copy}.html`;
  return page;
}

function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch (error) {
    if (!existsSync(folder) || !statSync(folder).isFile()) {
      throw new InputError(`cannot read the folder ${folder}: ${reasonFor(error)}`);
    }
    throw new InputError(
      `${folder} is a file, and build takes a folder. For one notebook, use "workbook export --execute".`,
    );
  }
}

function sortKey(file: string): string {
  return folded(notebookName(file)).replace(/\d+/g, (digits) => digits.padStart(20, "0"));
}

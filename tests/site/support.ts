import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { display, writeNotebook } from "../page/support.js";
import { temporaryFolder } from "../support/workbook.js";

export function project(notebooks, metadata = {}) {
  const cwd = temporaryFolder();
  mkdirSync(join(cwd, "notebooks"));
  for (const [name, cells] of Object.entries(notebooks)) {
    writeNotebook(join(cwd, "notebooks", `${name}.ipynb`), cells, metadata);
  }
  return { cwd, read: (path) => readFileSync(join(cwd, path), "utf8") };
}

export const type = "application/vnd.algorithms-workbook.result+json";
export const result = (id, verdict, more = {}) => ({
  version: 1,
  id,
  title: `Part ${id}`,
  verdict,
  message: "<why>",
  ...more,
});
export const saved = (...args) => display({ [type]: result(...args) });

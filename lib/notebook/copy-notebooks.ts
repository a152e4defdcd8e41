import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { copyNew, type Copies } from "../files/copy.js";
import { packagePath } from "../package-root.js";
import { withSolutionsFolded } from "./fold-solutions.js";
import { parseNotebook } from "./parse.js";
import { serializeNotebook } from "./serialize.js";

/** Copies the workbook's notebooks into a folder, creating it if need be. */
export function copyNotebooks(folder: string): Copies {
  const source = packagePath("notebooks");
  const names = readdirSync(source).filter((name) => name.endsWith(".ipynb"));
  return copyNew(
    names.sort().map((name) => join(source, name)),
    folder,
    (path) =>
      Buffer.from(serializeNotebook(withSolutionsFolded(parseNotebook(readFileSync(path), path)))),
  );
}

/** Copies the example homework and its roster. */
export function copyExamples(folder: string): Copies {
  const paths = ["homework.ipynb", "roster.csv"].map((name) => packagePath(`examples/${name}`));
  return copyNew(paths, folder);
}

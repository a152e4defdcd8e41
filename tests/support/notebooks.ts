import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseNotebook } from "../../lib/notebook/parse.js";
import { root } from "./command.js";

export const notebookPath = (name) => join(root, "notebooks", `${name}.ipynb`);
export const savedNotebook = (name) => parseNotebook(readFileSync(notebookPath(name)), name);

/** The workbook's notebooks, without `.ipynb`. */
export const everyNotebook = readdirSync(join(root, "notebooks"))
  .filter((file) => file.endsWith(".ipynb"))
  .map((file) => file.replace(".ipynb", ""));

export const chosen = process.env.WORKBOOK_NOTEBOOK ?? "";

/** The notebooks that a test of each one should take: all, unless `WORKBOOK_NOTEBOOK` is set. */
export const chosenNotebooks = everyNotebook.filter((name) => name.includes(chosen));
if (chosenNotebooks.length === 0) {
  throw new Error(`WORKBOOK_NOTEBOOK is "${chosen}", but no notebook has that in its name.`);
}

export const isChosen = (number) => chosenNotebooks.some((name) => name.startsWith(number));

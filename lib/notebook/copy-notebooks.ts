import { mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.js";
import { createFile } from "../files/create.js";
import { reasonFor } from "../files/reason.js";
import { packagePath } from "../package-root.js";

export interface Copies {
  copied: string[];
  /** Names that the folder held already. Those files are untouched. */
  kept: string[];
}

/** Copies the workbook's notebooks into a folder, creating it if need be. */
export function copyNotebooks(folder: string): Copies {
  if (folder.trim() === "") throw new InputError("give the folder a name, such as my-work");
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`cannot make the folder ${folder}: ${reasonFor(error)}`);
  }
  const source = packagePath("notebooks");
  const copies: Copies = { copied: [], kept: [] };
  for (const name of readdirSync(source).sort()) {
    if (!name.endsWith(".ipynb")) continue;
    const isNew = createFile(join(folder, name), readFileSync(join(source, name)));
    copies[isNew ? "copied" : "kept"].push(name);
  }
  return copies;
}

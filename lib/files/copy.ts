import { mkdirSync, readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { InputError } from "../errors.js";
import { createFile } from "./create.js";
import { reasonFor } from "./reason.js";

export interface Copies {
  copied: string[];
  /** Names that the folder held already. Those files are untouched. */
  kept: string[];
}

/** Copies files into a folder, creating it if need be. `read` gives the contents of each copy. */
export function copyNew(
  paths: string[],
  folder: string,
  read: (path: string) => Buffer = readFileSync,
): Copies {
  if (folder.trim() === "") throw new InputError("give the folder a name, such as my-work");
  try {
    mkdirSync(folder, { recursive: true });
  } catch (error) {
    throw new InputError(`cannot make the folder ${folder}: ${reasonFor(error)}`);
  }
  const copies: Copies = { copied: [], kept: [] };
  for (const path of paths) {
    const isNew = createFile(join(folder, basename(path)), read(path));
    copies[isNew ? "copied" : "kept"].push(basename(path));
  }
  return copies;
}

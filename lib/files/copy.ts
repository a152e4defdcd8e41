import { closeSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { Failure, InputError } from "../errors.js";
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

/** Writes a new file. If the name is taken, even by a broken link, it returns false instead. */
function createFile(path: string, content: Uint8Array): boolean {
  let file: number | undefined;
  try {
    file = openSync(path, "wx");
    writeFileSync(file, content, { flush: true });
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EEXIST") return false;
    // Half a file would pass for the user's own work the next time.
    if (file !== undefined) rmSync(path, { force: true });
    throw new Failure(`cannot write ${path}: ${reasonFor(error)}`);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

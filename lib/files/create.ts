import { closeSync, openSync, rmSync, writeFileSync } from "node:fs";
import { Failure } from "../errors.js";
import { reasonFor } from "./reason.js";

/** Writes a new file. If the name is taken, even by a broken link, it returns false instead. */
export function createFile(path: string, content: Uint8Array): boolean {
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

import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import { Failure } from "../errors.js";
import { reasonFor } from "./reason.js";

/**
 * Writes a file so that it is only ever the old one or the whole new one, creating its folder if
 * need be. It keeps the old file's permissions and writes through a symbolic link.
 */
export async function replaceFile(path: string, content: string | Uint8Array): Promise<void> {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (!old) {
      fs.mkdirSync(dirname(path), { recursive: true });
      swapIn(path, content);
    } else if (old.isFile()) {
      fs.accessSync(path, fs.constants.W_OK);
      swapIn(fs.realpathSync(path), content, old.mode);
    } else {
      // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
      fs.writeFileSync(path, content);
    }
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${reasonFor(error)}`);
  }
}

// Synchronous, so that no signal handler can end the program while the draft exists.
function swapIn(path: string, content: string | Uint8Array, mode?: number): void {
  const draft = join(dirname(path), `.workbook-${randomUUID()}.tmp`);
  try {
    fs.writeFileSync(draft, content, { flag: "wx", flush: true, mode });
    if (mode !== undefined) fs.chmodSync(draft, mode);
    fs.renameSync(draft, path);
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

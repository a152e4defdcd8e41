import { randomUUID } from "node:crypto";
import * as fs from "node:fs";
import { dirname, join } from "node:path";
import stubborn from "stubborn-fs";
import { Failure } from "../errors.js";
import { reasonFor } from "./reason.js";

/** The whole of a file, or its pieces when it may be too large to hold. */
type Content = string | Uint8Array | Iterable<string>;

/** On Windows, a virus scanner may hold a new file for this long. */
const LOCK_MILLISECONDS = 3_000;

/**
 * Writes a file so that it is only ever the old one or the whole new one, creating its folder if
 * need be. It keeps the old file's owner and mode, and writes through a symbolic link.
 */
export async function replaceFile(path: string, content: Content): Promise<void> {
  try {
    const old = fs.statSync(path, { throwIfNoEntry: false });
    if (!old) {
      fs.mkdirSync(dirname(path), { recursive: true });
      swapIn(path, content);
    } else if (old.isFile()) {
      fs.accessSync(path, fs.constants.W_OK);
      swapIn(fs.realpathSync(path), content, old);
    } else {
      // A device or a pipe, such as /dev/stdout, must be written to and never replaced.
      write(path, content, {});
    }
  } catch (error) {
    throw new Failure(`cannot write ${path}: ${reasonFor(error)}`);
  }
}

// Synchronous, so that no signal handler can end the program while the draft exists.
function swapIn(path: string, content: Content, old?: fs.Stats): void {
  const draft = join(dirname(path), `.workbook-${randomUUID()}.tmp`);
  try {
    write(draft, content, { flag: "wx", flush: true, mode: old?.mode });
    if (!old || madeLike(old, draft)) {
      stubborn.retry.renameSync({ timeout: LOCK_MILLISECONDS })(draft, path);
    } else {
      // Another user's file can only be written in place. The draft has shown that there is room.
      const whole = fs.readFileSync(draft);
      fs.rmSync(draft);
      write(path, whole, { flush: true });
    }
  } finally {
    fs.rmSync(draft, { force: true });
  }
}

/** False if this user may not give the draft to the old file's owner. */
function madeLike({ uid, gid, mode }: fs.Stats, draft: string): boolean {
  const made = fs.statSync(draft);
  try {
    if (made.uid !== uid || made.gid !== gid) fs.chownSync(draft, uid, gid);
  } catch {
    return false;
  }
  fs.chmodSync(draft, mode);
  return true;
}

function write(
  path: string,
  content: Content,
  { flag = "w", flush, mode }: { flag?: string; flush?: boolean; mode?: number },
): void {
  const file = fs.openSync(path, flag, mode);
  try {
    const isWhole = typeof content === "string" || content instanceof Uint8Array;
    for (const piece of isWhole ? [content] : content) fs.writeFileSync(file, piece);
    if (flush) fs.fsyncSync(file);
  } finally {
    fs.closeSync(file);
  }
}

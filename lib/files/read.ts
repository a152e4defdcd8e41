import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { InputError } from "../errors.js";
import { reasonFor } from "./reason.js";

/** A file's bytes, or an `InputError` that says why not. */
export async function readWholeFile(path: string, limitMegabytes: number): Promise<Buffer> {
  const limit = limitMegabytes * 2 ** 20;
  try {
    // A pipe has no size, so the reading is bounded too.
    if ((await stat(path)).size <= limit) {
      const bytes = await buffer(createReadStream(path, { end: limit, highWaterMark: 2 ** 20 }));
      if (bytes.length <= limit) return bytes;
    }
  } catch (error) {
    throw new InputError(`cannot read ${path}: ${reasonFor(error)}`);
  }
  throw new InputError(`cannot read ${path}: it is larger than the limit of ${limitMegabytes} MB`);
}

import { readWholeFile } from "../files/read.js";
import { parseNotebook } from "./parse.js";
import type { Notebook } from "./types.js";

export const sizeLimitMegabytes = 100;

/** Throws an `InputError` that names the file and the cause when it is not a notebook. */
export async function readNotebook(path: string): Promise<Notebook> {
  return parseNotebook(await readWholeFile(path, sizeLimitMegabytes), path);
}

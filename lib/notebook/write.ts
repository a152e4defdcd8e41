import { Failure } from "../errors.js";
import { replaceFile } from "../files/replace.js";
import { sizeLimitMegabytes } from "./read.js";
import { serializeNotebook } from "./serialize.js";
import type { Notebook } from "./types.js";

export async function writeNotebook(path: string, notebook: Notebook): Promise<void> {
  await replaceFile(path, notebookText(path, notebook));
}

/** Refuses a notebook that could not be opened again. */
export function notebookText(path: string, notebook: Notebook): string {
  const text = serialized(notebook);
  if (text === undefined || Buffer.byteLength(text) > sizeLimitMegabytes * 2 ** 20) {
    throw new Failure(
      `${path} was not saved: with these outputs it would pass the limit of ${sizeLimitMegabytes} MB, and could not be opened again. Nothing was changed. Make its cells print less.`,
    );
  }
  return text;
}

/** Nothing if it is longer than a string can be. */
function serialized(notebook: Notebook): string | undefined {
  try {
    return serializeNotebook(notebook);
  } catch (error) {
    if (!(error instanceof RangeError && /string length/.test(error.message))) throw error;
  }
}

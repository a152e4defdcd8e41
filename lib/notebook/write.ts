import { replaceFile } from "../files/replace.js";
import { serializeNotebook } from "./serialize.js";
import type { Notebook } from "./types.js";

export function writeNotebook(path: string, notebook: Notebook): Promise<void> {
  return replaceFile(path, serializeNotebook(notebook));
}

import { InputError } from "../errors.js";
import { isObject, type JsonObject } from "./json.js";
import { normalize } from "./normalize.js";
import { parseJson } from "./parse-json.js";
import type { Notebook } from "./types.js";
import { upgradeVersion3 } from "./version-3.js";

/** Reads the text of an `.ipynb` file. This also runs in a browser. */
export function notebookFromText(text: string): Notebook {
  const impostor = impostors.find(([looks]) => looks.test(text));
  if (impostor) throw new InputError(impostor[1]);
  return normalize(asVersion4(parseJson(text)));
}

/** What is found under a notebook's name. None of these can match valid JSON. */
const impostors: [RegExp, string][] = [
  [/^[\s\0]*$/, "it is empty"],
  [/(^|\n)(<{7}|>{7})[ \r\n]/, "it holds merge-conflict markers (<<<<<<<). Finish the merge first"],
  [/^\s*</, "it is a web page, not a notebook. Download the raw file instead"],
  [/^version https:\/\/git-lfs/, "it is a Git LFS pointer. Fetch the notebook with `git lfs pull`"],
  [/^\s*[^\s{[]/, "it is not a notebook, which is JSON that begins with {"],
];

function asVersion4(file: unknown): JsonObject {
  if (!isObject(file) || !("cells" in file || "nbformat" in file)) {
    throw new InputError('it is JSON, but not a notebook: it has no "cells"');
  }
  const version = file.nbformat ?? 4;
  if (version === 4) return file;
  if (version === 3) return upgradeVersion3(file);
  if (typeof version !== "number") throw new InputError('its "nbformat" should be a number');
  throw new InputError(`it is in notebook format ${version}, and only formats 3 and 4 can be read`);
}

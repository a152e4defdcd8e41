import { isUtf8 } from "node:buffer";
import { InputError } from "../errors.js";
import { decode } from "../files/decode.js";
import { isObject, type JsonObject } from "./json.js";
import { normalize } from "./normalize.js";
import { parseJson } from "./parse-json.js";
import type { Notebook } from "./types.js";
import { upgradeVersion3 } from "./version-3.js";

/** Windows PowerShell saves redirected text as UTF-16, which starts with one of these. */
const utf16Marks = [0xff, 0xfe];

/** Reads the content of an `.ipynb` file. `name` is what a refusal calls it. */
export function parseNotebook(bytes: Uint8Array, name: string): Notebook {
  try {
    const text = decode(bytes);
    const impostor = impostors.find(([looks]) => looks.test(text));
    if (impostor) throw new InputError(impostor[1]);
    const file = parseJson(text);
    // The format is UTF-8, and one damaged byte must not garble every accent at the next save.
    if (!isUtf8(bytes) && !utf16Marks.includes(bytes[0])) {
      throw new InputError("it is not UTF-8 text. If it is a notebook, save it again as UTF-8");
    }
    return normalize(asVersion4(file));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`cannot read ${name}: ${error.message}`);
  }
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

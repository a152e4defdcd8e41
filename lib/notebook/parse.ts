import { InputError } from "../errors.js";
import { isObject } from "./json.js";
import { normalize } from "./normalize.js";
import type { Notebook } from "./types.js";

/** Reads the text of an `.ipynb` file. `name` is what a refusal calls it. */
export function parseNotebook(text: string, name: string): Notebook {
  try {
    const file: unknown = JSON.parse(text);
    if (!isObject(file)) throw new InputError("it is JSON, but not a notebook");
    return normalize(file);
  } catch (error) {
    throw new InputError(`cannot read ${name}: ${(error as Error).message}`);
  }
}

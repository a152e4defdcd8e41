import { isUtf8 } from "node:buffer";
import { InputError, naming } from "../errors.js";
import { decode } from "../files/decode.js";
import { notebookFromText } from "./from-text.js";
import type { Notebook } from "./types.js";

/** Windows PowerShell saves redirected text as UTF-16, which starts with one of these. */
const utf16Marks = [0xff, 0xfe];

/** Reads the content of an `.ipynb` file. `name` is what a refusal calls it. */
export function parseNotebook(bytes: Uint8Array, name: string): Notebook {
  return naming(`cannot read ${name}`, () => {
    const notebook = notebookFromText(decode(bytes));
    // The format is UTF-8, and one damaged byte must not garble every accent at the next save.
    if (isUtf8(bytes) || utf16Marks.includes(bytes[0])) return notebook;
    throw new InputError("it is not UTF-8 text. If it is a notebook, save it again as UTF-8");
  });
}

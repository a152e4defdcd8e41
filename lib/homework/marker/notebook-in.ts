import { InputError } from "../../errors.js";
import { decode } from "../../files/decode.js";
import { parseNotebook } from "../../notebook/parse.js";
import type { Notebook } from "../../notebook/types.js";
import { readHandIn } from "../../page/hand-in.js";
import { learnerOf } from "../../page/identity.js";

const MOST_CELLS = 1_000;

/** The work in a notebook or in a page's hand-in, and the name that was typed in the page. */
export function notebookIn(bytes: Uint8Array, file: string): { notebook: Notebook; name?: string } {
  const text = decode(bytes);
  const handIn = /^\s*</.test(text) ? readHandIn(text, file) : fromNotebook(bytes, file);
  if (handIn.notebook.cells.length <= MOST_CELLS) return handIn;
  throw new InputError(`cannot read ${file}: it has more than ${MOST_CELLS} cells`);
}

function fromNotebook(bytes: Uint8Array, file: string): { notebook: Notebook; name?: string } {
  const notebook = parseNotebook(bytes, file);
  return { notebook, name: learnerOf(notebook) };
}

import type { CellFacts } from "../../cells/graph.js";
import type { Notebook } from "../../notebook/types.js";
import type { Identity } from "../../page/identity.js";

/** What a live page carries for its script, in the element with this id. */
export const pageDataId = "nb-live";

export interface PageData {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  identity: Identity;
  notebook: Notebook;
  /** Read when the page is built, so that it opens without a parser. */
  facts: Omit<CellFacts, "source">[];
}

import type { CellFacts } from "../../cells/graph.js";
import type { Notebook } from "../../notebook/types.js";

/** What a live page carries for its script, in the element with this id. */
export const pageDataId = "nb-live";

export interface PageData {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  notebook: Notebook;
  /** Read when the page is built, so that it opens without a parser. */
  facts: Omit<CellFacts, "source">[];
}

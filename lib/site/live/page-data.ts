import type { Notebook } from "../../notebook/types.js";

/** What a live page carries for its script, in the element with this id. */
export const pageDataId = "nb-live";

export interface PageData {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  notebook: Notebook;
}

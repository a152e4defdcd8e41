import type { Notebook } from "../../notebook/types.js";

/** What a live page carries for its script, in the element with this id. */
export const pageDataId = "nb-live";

export interface PageData {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  notebook: Notebook;
}

/** The scripts that stay compressed until they are needed, each in an element of its own. */
export type PackName = "worker" | "editor" | "renderer" | "charts" | "answering";

export function packId(name: PackName): string {
  return `nb-pack-${name}`;
}

/** A pack gives the page what it offers by setting this global. */
export const offer = Symbol.for("algorithms-workbook.pack");

// Which notebook a page is, and whose copy. Saved work goes by this. It also runs in a browser.
import { fingerprint } from "../cells/fingerprint.js";
import type { Notebook } from "../notebook/types.js";
import { asRecord, asText } from "./record.js";

export interface Identity {
  /** Stands for the notebook that the page is made from, through every edit to it. */
  source: string;
  /** Stands for one student. */
  copy?: string;
}

/** Nothing in a notebook tells an edit of it from another course's copy of it. Its place does. */
export function sourceOf(notebook: Notebook, absolutePath: string): string {
  return fingerprint(asText(asRecord(notebook.metadata.workbook).id) ?? absolutePath);
}

/** What `assign` wrote into a students' copy. */
export function assignmentOf({ metadata }: Notebook): Identity | undefined {
  const { version, source, copy } = asRecord(asRecord(metadata.workbook).assigned);
  return version === 1 && typeof source === "string" ? { source, copy: asText(copy) } : undefined;
}

/** The name that was typed in the page from which the notebook was downloaded. */
export function learnerOf({ metadata }: Notebook): string | undefined {
  return asText(asRecord(asRecord(metadata.workbook).work).name);
}

/** The notebook with these fields in its `metadata.workbook`. */
export function withFields(notebook: Notebook, fields: object): Notebook {
  const workbook = { ...asRecord(notebook.metadata.workbook), ...fields };
  return { ...notebook, metadata: { ...notebook.metadata, workbook } };
}

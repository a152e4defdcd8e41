import type { Scoping } from "../../cells/graph.js";
import type { Output } from "../../notebook/types.js";

/** What the page asks of its worker. It waits for `done` before it asks again. */
export interface RunRequest {
  source: string;
  /** Counts the runs. It names the cell in a stack trace. */
  count: number;
  tags: readonly string[];
  scoping: Scoping;
  /** Answer with the cell's steps, in place of its outputs. */
  step?: true;
}

/**
 * An output belongs to the latest request, even when a timer makes it after `done`. The page
 * answers a script with its address, on the port that comes with it.
 */
export type Reply =
  { type: "output"; output: Output } | { type: "script"; script: string } | { type: "done" };

export function scriptAddress(script: string): string {
  return URL.createObjectURL(new Blob([script], { type: "text/javascript" }));
}

/** The packages that a cell can import in a page. */
export const offeredImports = ["algorithms-workbook", "mathjs", "tslab"] as const;

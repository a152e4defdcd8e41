// A run, step by step, as JSON. Steps differ little, so each thing is stored once, in a table, and
// is referred to by its index.
import type { Picture, Shape } from "../../document/picture.js";

export interface Recording {
  version: 1;
  title: string;
  /** The cells whose code ran. A line that is left out is empty. */
  sources: string[];
  functions: [name: string, source: number, line: number][];
  calls: [fn: number, args: string, caller: number | None, sameAs: number | None][];
  /** One call at one moment, with the frame of the call that waits for it. */
  frames: [call: number, line: number, caller: number | None, ...variables: number[]][];
  variables: [name: string, text: string, isOutside?: true][];
  pictures: (Omit<Picture, "kind" | "shapes"> & { shapes: number[] })[];
  shapes: Shape[];
  printed: string[];
  steps: Step[];
  /** For a step that comes after a gap, how much work was left out. */
  gaps: Record<number, number>;
  /** Where it went wrong, and how. */
  fault?: { step: number; message: string };
  /** Why the steps end before the run did, if they do. */
  ending?: string;
}

/** `printed` counts the lines so far. `text` is the value returned, or the error's message. */
export type Step = [
  event: StepEvent,
  frame: number,
  printed: number,
  picture: number | None,
  text?: string,
];

/** A line is about to run. "recall" is a whole call that a check answered from memory. */
export type StepEvent = "call" | "line" | "return" | "recall" | "error";

export const NONE = -1;
export type None = typeof NONE;

/** The name of a cell's own top level. */
export const CELL = "(cell)";

/** A table of a recording while it is being filled. */
export class Pool<Row> {
  readonly rows: Row[] = [];
  private readonly indexes = new Map<unknown, number>();

  /** The index of the row, or of an earlier one with the same key. */
  add(row: Row, key: unknown = JSON.stringify(row)): number {
    if (!this.indexes.has(key)) this.indexes.set(key, this.rows.push(row) - 1);
    return this.indexes.get(key)!;
  }
}

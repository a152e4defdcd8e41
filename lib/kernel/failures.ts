import { stripVTControlCharacters } from "node:util";
import { Failure } from "../errors.js";
import type { CodeCell, ErrorOutput } from "../notebook/types.js";

/** A cell, and how to point a reader to it. `number` counts all the notebook's cells, from 1. */
export interface CellPlace {
  notebook: string;
  number: number;
  cell: CodeCell;
}

export class CellError extends Failure {
  override name = "CellError";
  constructor(place: CellPlace, error: ErrorOutput) {
    const lines =
      error.traceback.length > 0 ? error.traceback : [`${error.ename}: ${error.evalue}`];
    super(report(place, "failed", lines.join("\n")));
  }
}

export class CellTimeout extends Failure {
  override name = "CellTimeout";
  constructor(place: CellPlace, seconds: number) {
    const advice = "Look for a loop that never ends, or allow more time with --timeout.";
    super(report(place, `timed out after ${seconds} s`, advice));
  }
}

export class DeadKernel extends Failure {
  override name = "DeadKernel";
  constructor(place: CellPlace, cause: string) {
    super(report(place, "did not finish", `The kernel died: ${cause}.`));
  }
}

const linesQuoted = 6;

function report({ notebook, number, cell }: CellPlace, what: string, cause: string): string {
  const lines = cell.source.trim().split(/\r?\n/);
  const quote = lines.slice(0, linesQuoted).map((line) => `  | ${shorten(line, 200)}`);
  if (lines.length > linesQuoted) quote.push("  | …");
  const text = [`${notebook}: cell ${number} ${what}`, ...quote, shorten(cause, 5000)].join("\n");
  return stripVTControlCharacters(text);
}

function shorten(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length)}…` : text;
}

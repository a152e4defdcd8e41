// A state as it was written, before its shape has read it.
import type { Line } from "../input/lines.js";
import { wordsIn } from "./shapes/row.js";
import { keyFor } from "./shapes/shape.js";
import type { Claim, Column, Form } from "./trace.js";

/** One column at one step, as text. */
export interface Stated {
  step?: Claim["step"];
  column: Column;
  line: Line;
  text: string;
  slots?: Map<number, string>;
  isLabelled: boolean;
  /** Its slots are on several lines. */
  isSpread?: boolean;
  mayBeIndex?: boolean;
}

export const SAME = /^[\s|(]*(?:unchanged|no change|same)[\s|).]*$/i;

export function countsUp(words: (string | number)[]): boolean {
  const first = Number(words[0]);
  return (first === 0 || first === 1) && words.every((word, i) => Number(word) === first + i);
}

export function wordsOf({ text, slots, column }: Stated): string[] {
  return wordsIn(slots ? [...slots.values()].join(" ") : text, column);
}

export function sizeOf(stated: Stated): number {
  return wordsOf(stated).length;
}

/** Does a row that only rearranges the keys hold some other number? */
export function hasStranger(stated: Stated, form: Form): boolean {
  return (
    stated.column.width === form.keys.length &&
    !stated.column.gap &&
    wordsOf(stated).some((word) => /\d/.test(word) && keyFor(word, form) === undefined)
  );
}

export const isKey = (key: unknown): boolean => key !== undefined;

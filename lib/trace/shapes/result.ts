import { brief } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Form } from "../trace.js";
import { slotText, wordsIn } from "./row.js";
import { keyFor, Misfit, valueFor, type Shape } from "./shape.js";

/** What one operation returns. `null` is nothing, which is what a push returns. */
export type Result = Value | boolean | null;

const NOTHING = /^(?:-+|_|null|none|nothing|void|undefined|n\/a)$/i;

export const result: Shape<Result> = {
  example: "3",

  parse(text, column, form) {
    const [word = "-", ...more] = wordsIn(text, column);
    if (more.length > 0) throw new Misfit(`the ${column.labels[0]} is one value`);
    return resultFor(word, form);
  },

  print: (value, column) =>
    value === null || typeof value === "boolean"
      ? String(value ?? "nothing")
      : slotText(value, column),

  difference(theirs, right, column) {
    if (isSameResult(theirs, right)) return undefined;
    const [has, wanted] = [theirs, right].map((value) => brief(result.print(value, column)));
    return `in value: you have ${has}, but it should be ${wanted}`;
  },
};

export function resultFor(word: string, form: Form): Result {
  const key = keyFor(word, form);
  if (key !== undefined) return key;
  if (NOTHING.test(word)) return null;
  return (/\d/.test(word) ? undefined : truthOf(word)) ?? valueFor(word, form);
}

/** A word such as `no` or `1` may be a value that was pushed, and a truth value too. */
export function isSameResult(theirs: unknown, right: unknown): boolean {
  return typeof right === "boolean" ? truthOf(String(theirs)) === right : theirs === right;
}

function truthOf(word: string): boolean | undefined {
  return /^(?:true|t|yes|1)$/i.test(word) || (/^(?:false|f|no|0)$/i.test(word) ? false : undefined);
}

/** 45 may be meant as two values if 4 and 5 were pushed, and 45 was not. */
export function isRunTogether(values: unknown[], form: Form): boolean {
  const word = values.length === 1 ? String(values[0]) : "";
  const isKey = (text: string): boolean => keyFor(text, form) !== undefined;
  return word.length > 1 && !isKey(word) && [...word].every(isKey);
}

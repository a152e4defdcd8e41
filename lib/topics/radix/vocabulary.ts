import { ARROW } from "../../input/tidy.js";
import { valueFinder } from "../../input/value-finder.js";
import type { Value } from "../../input/value.js";
import { keysOf, type Keys } from "./keys.js";

/** The ways that one written trace spells the values being sorted. */
export interface Vocabulary {
  /** The value that a word stands for. A number that is not in the list stands for itself. */
  valueOf(word: string): Value | undefined;
  /** How many of these are among the values to sort, using each of those once. */
  overlap(values: Value[]): number;
  size: number;
}

type Finder = (word: string) => Value | undefined;

export function vocabularyOf(question: Keys, text: string): Vocabulary {
  const values = question.keys.map((key) => key.value);
  const find = valueFinder(values);
  const inBase = spelled(question, (digits) => digits);
  const paddedRight = spelled(question, (digits) => digits.padEnd(question.width, "0"));
  // In another base, the values may be written in that base or in decimal.
  const asTyped = question.typed
    ? [spelled(keysOf(values, question.typed.inputBase), (digits) => digits)]
    : [];
  const typed = question.base === 10 && !question.typed ? [] : wordsOf(text);
  const known = (finder: Finder): number => typed.filter((w) => finder(w) !== undefined).length;
  const finders = [...asTyped, find, inBase].sort((a, b) => known(b) - known(a));
  const stranger = question.typed ? /^-?(?:\d[\dA-F]*|[A-F][\dA-F]*\d[\dA-F]*)$/ : /^-?\d+$/;
  const number: Finder = (word) =>
    finders.reduce<Value | undefined>((found, finder) => found ?? finder(word), undefined) ??
    paddedRight(word) ??
    (stranger.test(word) ? word : undefined);
  const word: Finder = (word) =>
    find(word) ?? find(word.replace(/^[_*·-]{1,99}|[_*·-]{1,99}$/g, ""));
  const counts = tally(values);
  return {
    size: values.length,
    valueOf: question.words ? word : number,
    overlap: (some) => sharedCount(tally(some), counts),
  };
}

export function wordsOf(text: string): string[] {
  return text
    .replace(ARROW, " ")
    .split(/[\s,;|()[\]{}"]+|\.(?=\s|$)/)
    .filter((word) => word !== "" && word !== ">");
}

/** Takes off the brackets that mark the digit in use, as in `24[5]`, and a decimal gloss. */
export function withoutMarks(text: string, { base, typed }: Keys): string {
  const digit = base === 256 ? String.raw`[[(](\d{3})[\])]` : String.raw`[[(]([\p{L}\d_])[\])]`;
  const marked = new RegExp(String.raw`(?<=[\p{L}\d_.-])${digit}|${digit}(?=\.?[\p{L}\d_])`, "gu");
  const plain =
    base === 10 && !typed ? text : text.replace(/(?<=[\w\]]) \(-?(?:\d+|[\dA-Z]+)\)/g, "");
  return plain
    .replace(marked, "$1$2")
    .replace(/[<⟨](\d[\d, ]*)[>⟩]/g, "[$1]")
    .replace(/(?<![\w-])\d+(?:[/-]\d+){3,}/g, (list) => list.replace(/\D/g, " "));
}

export function tally(values: readonly Value[]): Map<Value, number> {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return counts;
}

function sharedCount(some: Map<Value, number>, all: Map<Value, number>): number {
  let shared = 0;
  for (const [value, count] of some) shared += Math.min(count, all.get(value) ?? 0);
  return shared;
}

function spelled({ keys, base }: Keys, spell: (digits: string) => string): Finder {
  const spellings = new Map(
    keys.map(({ value, digits }) => {
      const sign = (value as number) < 0 ? "-" : "";
      return [sign + spell([...digits].join(base === 256 ? "." : "")), value];
    }),
  );
  const padding = /^(-?)(?:0[BOX](?=\w))?(?:(?:000\.)+|0+(?=\w+$))?/;
  const zeros = /^(-?)0+(?=\w+$)/;
  return (word) =>
    spellings.get(word.toUpperCase().replace(zeros, "$1")) ??
    spellings.get(word.toUpperCase().replace(padding, "$1"));
}

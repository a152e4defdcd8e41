// What the sorts share: the question, and a run made of passes.
import { spaced } from "../../document/wording.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Random } from "../../measure/random.js";
import type { Algorithm, Posing, Rules } from "../../trace/algorithm.js";

export type Sort = Algorithm<Value[], Value[]>;

/** Makes pass number `pass`, from 1, in place, and says what it did. */
export type Pass = (a: Value[], pass: number, rules: Rules) => string;

export const MOST_KEYS = 200;

export const keysToSort: Pick<Sort, "input" | "read" | "example"> = {
  input: {
    name: "keys",
    description: `up to ${MOST_KEYS} whole numbers, letters or words`,
    example: '"5 8 1 9 3 7"',
  },
  read(text, _, notes) {
    const keys = readKeys(text, notes, MOST_KEYS);
    const has = (start: RegExp): boolean => keys.some((key) => start.test(String(key)));
    if (has(/^\p{Lu}/u) && has(/^\p{Ll}/u)) notes.push("Capitals come before small letters.");
    return keys;
  },
  example: (random) => ({ input: someKeys(random, 6).join(" ") }),
};

export function poseSort(keys: Value[], method: string, unit: string): Posing<Value[]> {
  return {
    unit,
    keys,
    given: `Sort ${spaced(keys, MOST_KEYS)} into ascending order by ${method}.`,
    task: `Show the whole array after each ${unit.toLowerCase()}.`,
    start: keys,
    column: { shape: "row", labels: ["array"], width: keys.length, isOneLine: true },
  };
}

/** A sort that makes n − 1 passes, each of which can start from any array. */
export function inPasses(pass: Pass): Required<Pick<Sort, "run" | "next">> {
  return {
    *run(keys, rules) {
      const a = [...keys];
      for (let i = 1; i < a.length; i++) yield { why: pass(a, i, rules), state: a };
    },
    next: ({ state }, step, keys, rules) =>
      state.length === keys.length ? [{ why: pass(state, step, rules), state }] : [],
  };
}

export function swap(a: Value[], i: number, j: number): void {
  [a[i], a[j]] = [a[j], a[i]];
}

/** Different two-digit numbers, in no order. */
export function someKeys(random: Random, count: number): number[] {
  return random.shuffled(Array.from({ length: 90 }, (_, i) => 10 + i)).slice(0, count);
}

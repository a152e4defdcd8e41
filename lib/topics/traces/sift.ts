// What the heap topics share. The children of index i are at 2i + 1 and 2i + 2.
import { listed } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Convention, Rules } from "../../trace/algorithm.js";

/** Must a be above b? */
export type Outranks = (a: Value, b: Value) => boolean;
/** Moves the key at i within the first `size` keys. Yields the two keys of each swap, it first. */
export type Sift = (keys: Value[], i: number, size: number, outranks: Outranks) => Iterable<Swap>;
export type Swap = [moved: Value, passed: Value];

export const MOST_KEYS = 500;
export const TIE = "If two children are equal, the left one is chosen.";

export const kind: Convention = {
  about: "which key is at the root",
  choices: {
    min: "It is a min-heap: no child is less than its parent.",
    max: "It is a max-heap: no child is greater than its parent.",
  },
};

export function orderOf({ kind }: Rules): Outranks {
  return kind === "max" ? (a, b) => a > b : (a, b) => a < b;
}

export function* rise(keys: Value[], i: number, _: number, outranks: Outranks): Iterable<Swap> {
  while (i > 0) {
    const parent = Math.floor((i - 1) / 2);
    if (!outranks(keys[i], keys[parent])) return;
    yield swap(keys, i, parent);
    i = parent;
  }
}

export function* sink(keys: Value[], i: number, size: number, outranks: Outranks): Iterable<Swap> {
  while (2 * i + 1 < size) {
    let child = 2 * i + 1;
    if (child + 1 < size && outranks(keys[child + 1], keys[child])) child++;
    if (!outranks(keys[child], keys[i])) return;
    yield swap(keys, i, child);
    i = child;
  }
}

export function swap(keys: Value[], i: number, j: number): Swap {
  [keys[i], keys[j]] = [keys[j], keys[i]];
  return [keys[j], keys[i]];
}

/** As in "sinks past 4 and 7". It is what runs the swaps. */
export function journey(verb: string, swaps: Iterable<Swap>): string {
  const passed = Array.from(swaps, ([, key]) => key);
  return passed.length > 0 ? `${verb} past ${listed(passed)}` : "stays there";
}

/** The mistake of stopping after one swap. */
export function once(sift: Sift): Sift {
  return (...args) => {
    for (const first of sift(...args)) return [first];
    return [];
  };
}

/** The mistake of swapping with the left child whenever that one is out of order. */
export const sinkLeftFirst: Sift = function* (keys, i, size, outranks) {
  const child = [2 * i + 1, 2 * i + 2].find((at) => at < size && outranks(keys[at], keys[i]));
  if (child === undefined) return;
  yield swap(keys, i, child);
  yield* sinkLeftFirst(keys, child, size, outranks);
};

export const ONE_SWAP = {
  label: "Swapping only once",
  heading: "Common mistakes",
  say: "It looks as if you stopped after one swap. A key keeps moving until it is in order.",
};

export const WRONG_CHILD = {
  label: "Sinking toward the wrong child",
  heading: "Common mistakes",
  say: "It looks as if you swapped with the left child without comparing it with the right. The one that belongs on top must come up.",
};

export const BY_INSERTION = {
  label: "Building a heap by insertion",
  heading: "Building a heap",
  say: "It looks as if you inserted the keys one by one. Bottom-up, each parent sinks, from the last back to the root.",
};

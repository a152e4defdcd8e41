import { spaced } from "../../document/wording.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move, Rules } from "../../trace/algorithm.js";
import { someKeys } from "./array-sort.js";
import { BY_INSERTION, journey, kind, MOST_KEYS, once, ONE_SWAP } from "./sift.js";
import { orderOf, rise, sink, sinkLeftFirst, TIE, WRONG_CHILD, type Sift } from "./sift.js";

/** From the last parent back to the root. */
function parentsOf(keys: Value[]): number[] {
  return [...keys.keys()].slice(0, Math.floor(keys.length / 2)).reverse();
}

function* run(
  input: Value[],
  rules: Rules,
  sift: Sift = sink,
  order: number[] = parentsOf(input),
): Iterable<Move<Value[]>> {
  const keys = [...input];
  const best = rules.kind === "max" ? "greatest" : "least";
  for (const i of order) {
    const swaps = sift(keys, i, keys.length, orderOf(rules));
    if (rules.per === "parent") {
      yield { why: `${keys[i]}, at index ${i}, ${journey("sinks", swaps)}.`, state: keys };
      continue;
    }
    for (const [key, child] of swaps)
      yield { state: keys, why: `${key} swaps with its ${best} child, ${child}.` };
  }
}

/** Level by level from the bottom, but each level from the left. */
function levelsUp(keys: Value[]): number[] {
  const depth = (i: number): number => Math.floor(Math.log2(i + 1));
  return parentsOf(keys).sort((a, b) => depth(b) - depth(a) || a - b);
}

export const heapify: Algorithm<Value[], Value[]> = {
  name: "heapify",
  title: "Building a heap",
  input: { name: "keys", description: "whole numbers or words", example: '"9 4 7 1 8 2 3"' },
  conventions: {
    kind,
    per: {
      about: "what one step is",
      choices: { swap: "A step is one swap.", parent: "A step sinks one parent all the way." },
    },
  },
  read: (text, _, notes) => readKeys(text, notes, MOST_KEYS),
  pose: (keys) => ({
    unit: "Step",
    keys,
    labelWords: ["swap"],
    given: `Build a heap from ${spaced(keys, MOST_KEYS)}, bottom-up: sink each parent, from the last back to the root. ${TIE}`,
    task: "Show the array after each step.",
    start: keys,
    column: { shape: "heap", labels: ["array", "heap"], width: keys.length },
  }),
  run,
  next({ state }, step, _, rules) {
    const parents = parentsOf(state);
    // A sinking key is always the last parent that is out of order.
    const [move] = run(state, rules, sink, parents.slice(rules.per === "parent" ? step - 1 : 0));
    return move ? [move] : [];
  },
  mistakes: {
    "one-swap": { ...ONE_SWAP, run: (keys, rules) => run(keys, rules, once(sink)) },
    "wrong-child": { ...WRONG_CHILD, run: (keys, rules) => run(keys, rules, sinkLeftFirst) },
    "by-insertion": {
      ...BY_INSERTION,
      run: (keys, rules) => run(keys, rules, rise, [...keys.keys()].slice(1)),
    },
    "left-to-right": {
      label: "Taking a level from the left",
      say: "It looks as if you took each level from the left. Go from the last parent backwards, so from the right.",
      run: (keys, rules) => run(keys, rules, sink, levelsUp(keys)),
    },
    "top-down": {
      label: "Sinking the root first",
      say: "It looks as if you began at the root. Begin at the last parent, so that a key always sinks into heaps.",
      run: (keys, rules) => run(keys, rules, sink, parentsOf(keys).reverse()),
    },
  },
  example: (random) => ({
    input: someKeys(random, random.integer(7, 9)).join(" "),
    options: { kind: random.pick(["min", "max"]) },
  }),
};

import { spaced } from "../../document/wording.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { heapPicture } from "../../trace/shapes/heap.js";
import { someKeys } from "./array-sort.js";
import { BY_INSERTION, journey, MOST_KEYS, once, ONE_SWAP, orderOf } from "./sift.js";
import { rise, sink, sinkLeftFirst, swap, TIE, WRONG_CHILD, type Sift } from "./sift.js";

const greater = orderOf({ kind: "max" });
const column = { name: "state", shape: "heap", labels: ["array", "heap"] };

function build(keys: Value[], down: Sift): Move<Value[]> {
  let swaps = 0;
  for (let i = Math.floor(keys.length / 2) - 1; i >= 0; i--)
    swaps += [...down(keys, i, keys.length, greater)].length;
  const why = swaps ? "Each parent sinks, from the last to the root." : "It is a heap already.";
  return { state: keys, name: "build", why };
}

/** Afterwards the heap is the first `size` keys. */
function remove(keys: Value[], size: number, down: Sift): Move<Value[]> {
  const [root, last] = swap(keys, 0, size);
  const moves = journey("sinks", down(keys, 0, size, greater));
  const why = `${root} goes to index ${size}. ${last} moves to the root and ${moves}.`;
  return { state: keys, name: `removal ${keys.length - size}`, why, also: { size } };
}

function* sort(input: Value[], down: Sift): Iterable<Move<Value[]>> {
  const keys = [...input];
  yield build(keys, down);
  for (let size = keys.length - 1; size > 0; size--) yield remove(keys, size, down);
}

export const heapsort: Algorithm<Value[], Value[]> = {
  name: "heapsort",
  title: "Heapsort",
  input: { name: "keys", description: "whole numbers or words", example: '"4 9 2 7 5 8"' },
  read: (text, _, notes) => readKeys(text, notes, MOST_KEYS),
  pose: (keys) => ({
    unit: "Step",
    keys,
    labelWords: ["built", "building", "max", "-heap", "heapify", "a"],
    hasSetUp: true,
    given: `Heapsort ${spaced(keys, MOST_KEYS)}. Build a max-heap bottom-up. Then each removal swaps the root with the heap's last key, and sinks the new root. ${TIE}`,
    task: "Show the whole array once the heap is built, and after each removal.",
    start: keys,
    column: { ...column, width: keys.length },
  }),
  run: (keys) => sort(keys, sink),
  next({ state }, step, { length }) {
    if (state.length !== length) return [];
    return [step === 1 ? build(state, sink) : remove(state, length + 1 - step, sink)];
  },
  draw: ({ state, also }, before) =>
    heapPicture(state, before?.state, column, also?.size as number | undefined),
  mistakes: {
    "one-swap": { ...ONE_SWAP, run: (keys) => sort(keys, once(sink)) },
    "wrong-child": { ...WRONG_CHILD, run: (keys) => sort(keys, sinkLeftFirst) },
    "by-insertion": {
      ...BY_INSERTION,
      run(input) {
        const keys = [...input];
        for (const i of keys.keys()) Array.from(rise(keys, i, keys.length, greater));
        return sort(keys, sink);
      },
    },
  },
  example: (random) => ({ input: someKeys(random, random.integer(6, 7)).join(" ") }),
};

import { counted } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Move } from "../../trace/algorithm.js";
import { inPasses, keysToSort, poseSort, swap, type Sort } from "./array-sort.js";

function insert(a: Value[], i: number): string {
  const key = a[i];
  let j = i;
  for (; j > 0 && a[j - 1] > key; j--) a[j] = a[j - 1];
  a[j] = key;
  return j === i
    ? `${key} is not less than ${a[i - 1]}, so it stays.`
    : `${key} moves left past ${counted(i - j, "larger key")}, to index ${j}.`;
}

/** The next swap is always at the first pair that is out of order. */
function nextSwap(a: Value[]): Move<Value[]> | undefined {
  const j = a.findIndex((key, i) => i > 0 && a[i - 1] > key);
  if (j < 0) return undefined;
  swap(a, j - 1, j);
  return { state: a, why: `${a[j - 1]} is less than ${a[j]}, so they swap.` };
}

const passes = inPasses(insert);

export const insertionSort: Sort = {
  name: "insertion-sort",
  title: "Insertion sort",
  ...keysToSort,
  conventions: {
    per: {
      about: "what one step is",
      choices: {
        pass: "Pass i inserts the key at index i among those before it. Indexes start at 0.",
        swap: "Each key moves left by swaps with its neighbour, and every swap is a step.",
      },
    },
  },
  pose: (keys, { per }) => poseSort(keys, "insertion sort", per === "swap" ? "Swap" : "Pass"),
  *run(keys, rules) {
    if (rules.per !== "swap") return yield* passes.run(keys, rules);
    const a = [...keys];
    for (let move = nextSwap(a); move; move = nextSwap(a)) yield move;
  },
  next: (before, step, keys, rules) =>
    rules.per === "swap"
      ? [nextSwap(before.state) ?? []].flat()
      : passes.next(before, step, keys, rules),
  mistakes: {
    "one-place-only": {
      label: "Moving a key only one place",
      heading: "Common mistakes",
      say: "It looks as if you moved each key at most one place, as a sweep of bubble sort does. A key goes on moving left until the key before it is no larger.",
      run: inPasses((a, i) => {
        if (a[i - 1] > a[i]) swap(a, i - 1, i);
        return "";
      }).run,
    },
    "swapped-not-shifted": {
      label: "Swapping where insertion shifts",
      heading: "Common mistakes",
      say: "It looks as if you swapped the key with the one in its place. The larger keys each shift one place right, and keep their order.",
      run: inPasses((a, i) => {
        const place = a.findIndex((key, j) => j === i || key > a[i]);
        swap(a, place, i);
        return "";
      }).run,
    },
  },
};

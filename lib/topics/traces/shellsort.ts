import { counted, listed, quoted } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readKeys } from "../../input/keys.js";
import { compareValues, type Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import { keysToSort, MOST_KEYS, poseSort, someKeys, swap } from "./array-sort.js";

interface Input {
  keys: Value[];
  gaps: number[];
}

function gapSort(a: Value[], gap: number): void {
  for (let i = gap; i < a.length; i++) {
    for (let j = i; j >= gap && a[j - gap] > a[j]; j -= gap) swap(a, j - gap, j);
  }
}

function withEachGap(sort: typeof gapSort): (input: Input) => Iterable<Move<Value[]>> {
  return function* ({ keys, gaps }) {
    const a = [...keys];
    for (const gap of gaps) {
      sort(a, gap);
      const why =
        gap === 1
          ? "With a gap of 1, this is insertion sort on the whole array."
          : `Keys that are ${gap} apart form a list, and each list is sorted by insertion.`;
      yield { state: a, name: `gap ${gap}`, why };
    }
  };
}

function readGaps(typed: string | undefined, n: number): number[] {
  const gaps: number[] = [];
  if (typed === undefined) {
    for (let gap = n >> 1; gap > 0; gap >>= 1) gaps.push(gap);
    return gaps;
  }
  for (const gap of naming("--gaps", () => readKeys(typed, [], MOST_KEYS))) {
    if (typeof gap !== "number" || gap < 1)
      throw new InputError(`A gap is a whole number from 1 up, not ${quoted(gap)}.`);
    if (gap >= gaps.at(-1)!)
      throw new InputError(`The gaps must get smaller, but ${gap} follows ${gaps.at(-1)}.`);
    gaps.push(gap);
  }
  return gaps;
}

export const shellsort: Algorithm<Input, Value[]> = {
  name: "shellsort",
  title: "Shellsort",
  input: keysToSort.input,
  settings: [
    { name: "gaps", value: "list", description: 'the gaps, as in "4 1" (default: n/2, halved)' },
  ],
  read(text, rules, notes) {
    const keys = keysToSort.read(text, rules, notes);
    const gaps = readGaps(rules.gaps, keys.length);
    if (gaps.at(-1)! > 1) notes.push("The last gap is not 1, so the array may not end up sorted.");
    return { keys, gaps };
  },
  pose({ keys, gaps }) {
    const using = gaps.length > 0 ? `, with ${counted(gaps.length, "gap")}: ${listed(gaps)}` : "";
    return {
      ...poseSort(keys, `Shellsort${using}`, "Pass"),
      task: "Show the whole array after each gap's pass.",
    };
  },
  run: withEachGap(gapSort),
  next({ state }, step, { gaps }) {
    gapSort(state, gaps[step - 1]);
    return [{ state }];
  },
  mistakes: {
    "adjacent-blocks": {
      label: "Sorting blocks of neighbours",
      heading: "Common mistakes",
      say: "It looks as if you sorted blocks of neighbouring keys. A gap of 3 sorts indexes 0, 3, 6 together, then 1, 4, 7, and so on.",
      run: withEachGap((a, gap) => {
        const size = gap === 1 ? a.length : gap;
        for (let i = 0; i < a.length; i += size)
          a.splice(i, size, ...a.slice(i, i + size).sort(compareValues));
      }),
    },
    "one-place-only": {
      label: "Moving a key only one place",
      heading: "Common mistakes",
      say: "It looks as if you moved each key back by one gap at most. It goes on moving until the key one gap before it is no larger.",
      run: withEachGap((a, gap) => {
        for (let i = gap; i < a.length; i++) if (a[i - gap] > a[i]) swap(a, i - gap, i);
      }),
    },
  },
  example: (random) => ({
    input: someKeys(random, 9).join(" "),
    options: { gaps: random.pick(["4 2 1", "4 1", "3 1", "5 3 1"]) },
  }),
};

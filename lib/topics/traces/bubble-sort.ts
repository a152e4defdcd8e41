import { counted } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Rules } from "../../trace/algorithm.js";
import { inPasses, keysToSort, poseSort, swap, type Sort } from "./array-sort.js";

/** The left index of each pair that a pass compares, in order. */
function pairsOf({ length }: Value[], pass: number, { sweep }: Rules): number[] {
  return Array.from({ length: length - pass }, (_, i) => (sweep === "left" ? length - 2 - i : i));
}

function bubble(a: Value[], pass: number, rules: Rules): string {
  let swaps = 0;
  for (const j of pairsOf(a, pass, rules)) {
    if (a[j] <= a[j + 1]) continue;
    swap(a, j, j + 1);
    swaps++;
  }
  if (swaps === 0) return "Nothing swaps, so the array is sorted and the sort may stop.";
  const place = rules.sweep === "left" ? pass - 1 : a.length - pass;
  return `After ${counted(swaps, "swap")}, ${a[place]} is in its place at index ${place}.`;
}

export const bubbleSort: Sort = {
  name: "bubble-sort",
  title: "Bubble sort",
  ...keysToSort,
  conventions: {
    sweep: {
      about: "the way that a pass goes",
      choices: {
        right: "Each pass sweeps from left to right, carrying the largest key to the back.",
        left: "Each pass sweeps from right to left, carrying the smallest key to the front.",
      },
    },
  },
  pose: (keys) => ({
    ...poseSort(keys, "bubble sort", "Pass"),
    task: "Show the whole array after each pass. You may stop once it is sorted.",
  }),
  ...inPasses(bubble),
  mistakes: {
    "swap-for-pass": {
      label: "Ending a pass at its first swap",
      heading: "Common mistakes",
      say: "It looks as if you wrote a row for each swap. A pass is a whole sweep, with all of its swaps.",
      *run(keys, rules) {
        const a = [...keys];
        for (let pass = 1; pass < a.length; pass++) {
          for (const j of pairsOf(a, pass, rules)) {
            if (a[j] <= a[j + 1]) continue;
            swap(a, j, j + 1);
            yield { state: a };
          }
        }
      },
    },
    "moved-one-key": {
      label: "Moving only one key in a pass",
      heading: "Common mistakes",
      say: "It looks as if you moved just one key to the end. Every pair of neighbours that is out of order swaps on the way, so other keys move too.",
      run: inPasses((a, pass, rules) => {
        const swept = [...a];
        bubble(swept, pass, rules);
        const place = rules.sweep === "left" ? pass - 1 : a.length - pass;
        a.splice(place, 0, ...a.splice(a.indexOf(swept[place]), 1));
        return "";
      }).run,
    },
  },
};

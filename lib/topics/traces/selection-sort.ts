import type { Value } from "../../input/value.js";
import type { Rules } from "../../trace/algorithm.js";
import { inPasses, keysToSort, poseSort, swap, type Sort } from "./array-sort.js";

/** Where the key that this pass picks is, and where it belongs. */
function select(a: Value[], pass: number, { pick }: Rules): [from: number, to: number] {
  if (pick === "max") {
    const last = a.length - pass;
    let max = 0;
    for (let j = 1; j <= last; j++) if (a[j] > a[max]) max = j;
    return [max, last];
  }
  const first = pass - 1;
  let min = first;
  for (let j = first + 1; j < a.length; j++) if (a[j] < a[min]) min = j;
  return [min, first];
}

export const selectionSort: Sort = {
  name: "selection-sort",
  title: "Selection sort",
  ...keysToSort,
  conventions: {
    pick: {
      about: "the key that a pass picks",
      choices: {
        min: "Each pass swaps the smallest unsorted key, the leftmost on a tie, to the front of the unsorted part.",
        max: "Each pass swaps the largest unsorted key, the leftmost on a tie, to the back of the unsorted part.",
      },
    },
  },
  pose: (keys) => poseSort(keys, "selection sort", "Pass"),
  ...inPasses((a, pass, rules) => {
    const [from, to] = select(a, pass, rules);
    swap(a, from, to);
    const found = `The ${rules.pick === "max" ? "largest" : "smallest"} unsorted key is ${a[to]}`;
    return from === to ? `${found}, already in place.` : `${found}. It swaps with ${a[from]}.`;
  }),
  mistakes: {
    "shifted-not-swapped": {
      label: "Shifting where selection swaps",
      heading: "Common mistakes",
      say: "It looks as if you shifted the other keys along to make room. Selection sort makes one swap, so only two keys move.",
      run: inPasses((a, pass, rules) => {
        const [from, to] = select(a, pass, rules);
        a.splice(to, 0, ...a.splice(from, 1));
        return "";
      }).run,
    },
    "swapped-while-scanning": {
      label: "Swapping before the scan is over",
      heading: "Common mistakes",
      say: "It looks as if you swapped each time you met a smaller key. Scan to the end first, and then swap once.",
      run: inPasses((a, pass) => {
        for (let j = pass; j < a.length; j++) if (a[j] < a[pass - 1]) swap(a, pass - 1, j);
        return "";
      }).run,
    },
  },
};

import { spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Move, Rules } from "../../trace/algorithm.js";
import { drawRow } from "../../trace/shapes/row.js";
import { keysToSort, poseSort, someKeys, type Sort } from "./array-sort.js";

/** It joins the run from `lo` up to `mid` with the run from `mid` up to `hi`, which is left out. */
type Merge = { lo: number; mid: number; hi: number; depth?: number };

function merge(a: Value[], { lo, mid, hi }: Merge): void {
  const [left, right] = [a.slice(lo, mid), a.slice(mid, hi)];
  for (let k = lo, i = 0, j = 0; k < hi; k++) {
    const isLeft = j === right.length || (i < left.length && left[i] <= right[j]);
    a[k] = isLeft ? left[i++] : right[j++];
  }
}

function topDown(lo: number, hi: number, rules: Rules, depth: number = 0): Merge[] {
  if (hi - lo < 2) return [];
  const mid = rules.odd === "right" ? Math.floor((lo + hi) / 2) : Math.ceil((lo + hi) / 2);
  const left = topDown(lo, mid, rules, depth + 1);
  const right = topDown(mid, hi, rules, depth + 1);
  return [...left, ...right, { lo, mid, hi, depth }];
}

function bottomUp(n: number): Merge[][] {
  const passes: Merge[][] = [];
  for (let size = 1; size < n; size *= 2) {
    const pass: Merge[] = [];
    for (let lo = 0; lo + size < n; lo += 2 * size)
      pass.push({ lo, mid: lo + size, hi: Math.min(lo + 2 * size, n) });
    passes.push(pass);
  }
  return passes;
}

const isByPass = ({ method, per }: Rules): boolean => method === "bottom-up" && per === "pass";

/** The merges of each step. They depend only on how many keys there are. */
function plan(n: number, rules: Rules): Merge[][] {
  if (isByPass(rules)) return bottomUp(n);
  const merges = rules.method === "bottom-up" ? bottomUp(n).flat() : topDown(0, n, rules);
  return merges.map((one) => [one]);
}

function* carryOut(keys: Value[], steps: Merge[][]): Iterable<Move<Value[]>> {
  const a = [...keys];
  for (const merges of steps) {
    const [{ lo, mid, hi }] = merges;
    const why =
      merges.length > 1
        ? `Merge neighbouring runs of ${mid - lo}, in pairs.`
        : `Merge ${spaced(a.slice(lo, mid), 8)} with ${spaced(a.slice(mid, hi), 8)}.`;
    for (const one of merges) merge(a, one);
    yield { state: a, why, also: { lo, hi: merges.at(-1)!.hi } };
  }
}

/** The top-down merges in some other order. */
function reordered(order: (merges: Merge[]) => Merge[][]): Sort["run"] {
  return (keys, rules) => carryOut(keys, order(topDown(0, keys.length, rules)));
}

export const mergesort: Sort = {
  name: "mergesort",
  title: "Merge sort",
  ...keysToSort,
  conventions: {
    method: {
      about: "how the runs are chosen",
      choices: {
        "top-down": "Work top-down: sort the left half, sort the right half, and merge them.",
        "bottom-up":
          "Work bottom-up: merge runs of 1 in pairs from the left, then runs of 2, 4 and so on.",
      },
    },
    odd: {
      about: "top-down, the half that gets the odd key",
      applies: ({ method }) => method === "top-down",
      choices: {
        left: "The left half gets the odd key.",
        right: "The right half gets the odd key.",
      },
    },
    per: {
      about: "bottom-up, what one step is",
      applies: ({ method }) => method === "bottom-up",
      choices: { pass: "A step is a whole pass over the array.", merge: "A step is one merge." },
    },
  },
  pose: (keys, rules) => poseSort(keys, "merge sort", isByPass(rules) ? "Pass" : "Merge"),
  run: (keys, rules) => carryOut(keys, plan(keys.length, rules)),
  next: ({ state }, step, { length }, rules) =>
    state.length === length ? [...carryOut(state, [plan(length, rules)[step - 1]])] : [],
  draw({ state, also }) {
    const { lo, hi } = (also ?? {}) as Partial<Merge>;
    return drawRow(state, { labels: ["array"] }, (i) => (i >= lo! && i < hi! ? "active" : "plain"));
  },
  mistakes: {
    "right-first": {
      label: "Starting on the right too soon",
      heading: "Common mistakes",
      say: "It looks as if you sorted the right half first. The left half is finished before the right is touched.",
      run: reordered((merges) =>
        merges.sort((a, b) => b.lo - a.lo || a.hi - b.hi).map((one) => [one]),
      ),
    },
    "level-by-level": {
      label: "Merging level by level",
      heading: "Common mistakes",
      say: "It looks as if you merged level by level, as the tree of halves is drawn. The recursion finishes the whole left half before it starts on the right.",
      run: reordered((merges) => merges.sort((a, b) => b.depth! - a.depth!).map((one) => [one])),
    },
    "level-for-merge": {
      label: "Writing a level as one step",
      heading: "Common mistakes",
      say: "It looks as if each row is a whole level of the tree of halves. Write a row for each merge, and finish the left half before you start on the right.",
      run: reordered((merges) => {
        const levels: Merge[][] = [];
        for (const one of merges) (levels[one.depth!] ??= []).push(one);
        return levels.reverse();
      }),
    },
  },
  example: (random) => ({ input: someKeys(random, random.integer(5, 7)).join(" ") }),
};

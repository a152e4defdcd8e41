import type { Look } from "../../document/picture.js";
import { compareValues, type Value } from "../../input/value.js";
import type { Move, Rules } from "../../trace/algorithm.js";
import { drawRow } from "../../trace/shapes/row.js";
import { keysToSort, poseSort, someKeys, type Sort } from "./array-sort.js";
import { around, goodrich, hoare, lomuto, sedgewick } from "./partitions.js";
import type { Partition, Range } from "./partitions.js";

const schemes: Record<string, Partition> = { lomuto, hoare, sedgewick, goodrich };

function pivotOf(a: Value[], [lo, hi]: Range, { scheme }: Rules): Value {
  return scheme === "hoare" || scheme === "sedgewick" ? a[lo] : a[hi];
}

/** Partitions the first of the ranges that wait, and puts its parts in its place. */
function step(a: Value[], waiting: Range[], rules: Rules, partition: Partition): Move<Value[]> {
  const [lo, hi] = waiting.shift()!;
  const pivot = pivotOf(a, [lo, hi], rules);
  const [left, right] = partition(a, lo, hi);
  waiting.unshift(...[left, right].filter(([from, to]) => from < to));
  const place = rules.scheme === "hoare" ? undefined : left[1] + 1;
  const outcome =
    place === undefined ? `The parts meet after index ${left[1]}.` : `It lands at index ${place}.`;
  const why = `Partition indexes ${lo} to ${hi} around ${pivot}. ${outcome}`;
  return { state: a, why, also: { waiting, lo, hi, place } };
}

function* sort(keys: Value[], rules: Rules, partition: Partition): Iterable<Move<Value[]>> {
  const a = [...keys];
  const waiting: Range[] = a.length > 1 ? [[0, a.length - 1]] : [];
  while (waiting.length > 0) yield step(a, waiting, rules, partition);
}

/** Is only this range rearranged, with the pivot between the smaller keys and the larger? */
function isPartition(after: Value[], before: Value[], [lo, hi]: Range, pivot: Value): boolean {
  const settled = (a: Value[]): string =>
    [...a.slice(0, lo), ...a.slice(lo, hi + 1).sort(), ...a.slice(hi + 1)].join("\n");
  const part = after.slice(lo, hi + 1);
  const divides = (key: Value, at: number): boolean =>
    key === pivot && part.every((other, i) => (i < at ? other <= pivot : other >= pivot));
  return settled(after) === settled(before) && part.some(divides);
}

const OTHER_PARTITION =
  "That is a valid partition, but not the one that this scheme's swaps make. Follow them one at a time.";

export const quicksort: Sort = {
  name: "quicksort",
  title: "Quicksort",
  ...keysToSort,
  conventions: {
    scheme: {
      about: "the way to partition",
      choices: {
        lomuto:
          "Use Lomuto's partition, as in CLRS: the pivot is the last key, and one scan swaps forward each key that is no larger.",
        hoare:
          "Use Hoare's partition: the pivot is the first key, two scans swap keys until they meet, and the pivot is not put in its place.",
        sedgewick:
          "Use Sedgewick's partition: the pivot is the first key, two scans stop on equal keys, and the pivot is then swapped into place.",
        goodrich:
          "Use Goodrich's partition: the pivot is the last key, two scans stop on equal keys, and the pivot is then swapped into place.",
      },
    },
  },
  pose: (keys, rules) => ({
    ...poseSort(keys, "quicksort, taking the left part first", "Partition"),
    task: "Show the whole array after each partition of two or more keys.",
    startAlso: { waiting: [[0, keys.length - 1]] },
    describe({ before, claim }) {
      const [a, [range]] = [before.state as Value[], before.waiting as Range[]];
      if (!range || !Array.isArray(claim?.value)) return undefined;
      if (!isPartition(claim.value, a, range, pivotOf(a, range, rules))) return undefined;
      return { mistake: "other-partition", message: OTHER_PARTITION };
    },
  }),
  run: (keys, rules) => sort(keys, rules, schemes[rules.scheme!]),
  next({ state, also }, _, keys, rules) {
    const waiting = also!.waiting as Range[];
    if (waiting.length === 0 || state.length !== keys.length) return [];
    return [step(state, waiting, rules, schemes[rules.scheme!])];
  },
  draw({ state, also }) {
    const { lo, hi, place } = also as Record<string, number>;
    const lookOf = (i: number): Look =>
      i === place ? "active" : i < lo || i > hi ? "quiet" : "plain";
    return drawRow(state, { labels: ["array"] }, lookOf, (i) => (i === place ? "pivot" : `${i}`));
  },
  mistakes: {
    "right-first": {
      label: "Starting on the right too soon",
      heading: "Common mistakes",
      say: "It looks as if you took the right part first. The left part is sorted completely before the right is touched.",
      run: (keys, rules) =>
        sort(keys, rules, (a, lo, hi) => {
          const [left, right] = schemes[rules.scheme!](a, lo, hi);
          return [right, left];
        }),
    },
    "other-partition": {
      label: "Partitioning by eye",
      heading: "Common mistakes",
      say: OTHER_PARTITION,
      run: (keys, rules) =>
        sort(keys, rules, (a, lo, hi) => {
          const pivot = pivotOf(a, [lo, hi], rules);
          const side = (key: Value): number => compareValues(key, pivot);
          const parted = a.slice(lo, hi + 1).sort((x, y) => side(x) - side(y));
          a.splice(lo, parted.length, ...parted);
          return around(lo + parted.indexOf(pivot), lo, hi);
        }),
    },
  },
  example: (random) => ({ input: someKeys(random, 8).join(" ") }),
};

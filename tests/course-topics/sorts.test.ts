import { describe, expect, it } from "vitest";
import { seededRandom } from "../../lib/measure/random.js";
import { ask, lines, right, slip } from "./asking.js";
import published from "./sorts-and-hashing.json";

const random = seededRandom("sorts");
const lists = Array.from({ length: 120 }, (_, i) =>
  Array.from({ length: random.integer(1, 12) }, () => random.integer(-2, i % 2 ? 4 : 60)),
);
const sorted = (keys) => keys.toSorted((a, b) => a - b);
const upTo = (n) => Array.from({ length: Math.max(0, n) }, (_, i) => i);
const swapped = (a, i, j) => a.with(i, a[j]).with(j, a[i]);
const sortedIn = (a, lo, hi) => [...a.slice(0, lo), ...sorted(a.slice(lo, hi)), ...a.slice(hi)];

it.each(published)(
  "agrees with $source",
  ({ args: [name, input, ...flags], source, ...wanted }) => {
    const pairs = flags.flatMap((flag, i) => (i % 2 ? [] : [[flag.slice(2), flags[i + 1]]]));
    expect(ask(name, input, Object.fromEntries(pairs)), source).toMatchObject(wanted);
  },
);

function carried(a) {
  const passed = [];
  let held = a[0];
  for (const key of a.slice(1)) {
    passed.push(Math.min(held, key));
    held = Math.max(held, key);
  }
  return [...passed, held];
}
const mirrored = (a) => a.map((key) => 0 - key).reverse();

function halving(a, split) {
  const states = [];
  (function sort(lo, n) {
    if (n < 2) return;
    sort(lo, split(n / 2));
    sort(lo + split(n / 2), n - split(n / 2));
    states.push((a = sortedIn(a, lo, lo + n)));
  })(0, a.length);
  return states;
}

function doubling(a, per) {
  const states = [];
  for (let size = 2; size / 2 < a.length; size *= 2) {
    for (let lo = 0; lo < a.length; lo += size) {
      a = sortedIn(a, lo, lo + size);
      if (per === "merge" && a.length - lo > size / 2) states.push(a);
    }
    if (per === "pass") states.push(a);
  }
  return states;
}

const byGaps = (a, gaps) =>
  gaps.map((gap) => {
    const lists = upTo(gap).map((r) => sorted(a.filter((_, i) => i % gap === r)));
    return (a = a.map((_, i) => lists[i % gap].shift()));
  });

/** Two scans, as pairs: the nth key from the left that stops one swaps with the nth from the right. */
function crossed(part, pivot) {
  const lefts = upTo(part.length).filter((i) => part[i] >= pivot);
  const rights = upTo(part.length)
    .filter((i) => part[i] <= pivot)
    .reverse();
  let n = 0;
  for (; lefts[n] < rights[n]; n++) part = swapped(part, lefts[n], rights[n]);
  const i = Math.min(lefts[n] ?? part.length, rights[n - 1] ?? part.length);
  return { part, i, j: Math.max(rights[n] ?? -1, lefts[n - 1] ?? -1) };
}

/** Each gives the left part, what is placed, and the right part. */
const partitions = {
  lomuto(keys) {
    const [small, large, pivot] = [[], [], keys.at(-1)];
    for (const key of keys) {
      if (key > pivot) large.push(key);
      else {
        small.push(key);
        large.push(...large.splice(0, 1));
      }
    }
    return [small.slice(0, -1), [pivot], large];
  },
  hoare(keys) {
    const { part, j } = crossed(keys, keys[0]);
    return [part.slice(0, j + 1), [], part.slice(j + 1)];
  },
  sedgewick([pivot, ...rest]) {
    const { part, j } = crossed(rest, pivot);
    const a = swapped([pivot, ...part], 0, j + 1);
    return [a.slice(0, j + 1), [pivot], a.slice(j + 2)];
  },
  goodrich(keys) {
    const { part, i, j } = crossed(keys.slice(0, -1), keys.at(-1));
    const at = i === j ? i + 1 : i;
    const a = swapped([...part, keys.at(-1)], at, part.length);
    return [a.slice(0, at), [a[at]], a.slice(at + 1)];
  },
};

function quick(keys, partition) {
  if (keys.length < 2) return [];
  const [left, placed, rest] = partition(keys);
  return [
    [...left, ...placed, ...rest],
    ...quick(left, partition).map((a) => [...a, ...placed, ...rest]),
    ...quick(rest, partition).map((a) => [...sorted(left), ...placed, ...a]),
  ];
}

const passes = (pass) => (a) => upTo(a.length - 1).map((i) => (a = pass(a, i)));

describe.each([
  ["insertion-sort", {}, passes((a, i) => sortedIn(a, 0, i + 2))],
  [
    "insertion-sort",
    { per: "swap" },
    (a) =>
      a.flatMap((key, i) => {
        const [done, rest] = [sorted(a.slice(0, i)), a.slice(i + 1)];
        const larger = done.filter((other) => other > key);
        return larger.map((_, n) => [...done.toSpliced(i - n - 1, 0, key), ...rest]);
      }),
  ],
  ["selection-sort", {}, passes((a, i) => swapped(a, i, a.indexOf(sorted(a)[i], i)))],
  [
    "selection-sort",
    { pick: "max" },
    passes((a, i) => swapped(a, a.length - 1 - i, a.indexOf(sorted(a).at(-1 - i)))),
  ],
  ["bubble-sort", {}, passes(carried)],
  ["bubble-sort", { sweep: "left" }, passes((a) => mirrored(carried(mirrored(a))))],
  [
    "shellsort",
    {},
    (a) => byGaps(a, [2, 4, 8].map((by) => Math.floor(a.length / by)).filter(Boolean)),
  ],
  ["shellsort", { gaps: "7, 3, 1" }, (a) => byGaps(a, [7, 3, 1])],
  ["mergesort", {}, (a) => halving(a, Math.ceil)],
  ["mergesort", { odd: "right" }, (a) => halving(a, Math.floor)],
  ["mergesort", { method: "bottom-up" }, (a) => doubling(a, "pass")],
  ["mergesort", { method: "bottom-up", per: "merge" }, (a) => doubling(a, "merge")],
  ...Object.entries(partitions).map(([scheme, one]) => [
    "quicksort",
    { scheme },
    (a) => quick(a, one),
  ]),
])("%s %j", (name, options, independent) => {
  it("agrees with an independent program", () => {
    for (const keys of lists) {
      const { states, result } = ask(name, keys, options);
      expect(states, String(keys)).toEqual(independent(keys));
      expect(result).toEqual(sorted(keys));
    }
  });

  it("takes bare rows, with or without the start and those that change nothing", () => {
    for (const keys of lists.slice(0, 60).filter((keys) => String(keys) !== String(sorted(keys)))) {
      const { states, check } = ask(name, keys, options);
      const changed = states.filter((state, i) => String(state) !== String(states[i - 1] ?? keys));
      for (const rows of [states, changed, [keys, ...states], [keys, ...changed]])
        expect(check(lines(rows)), lines([keys, ...rows])).toMatchObject(right);
    }
  });

  it("marks a gained or changed key as wrong, and refuses a short row, which may be a part", () => {
    const { states, check } = ask(name, "80 50 10 90 30 70 20 60 40", options);
    for (const first of [states[0].slice(1), [...states[0], 50], states[0].with(4, 55)]) {
      const rows = states.with(0, first).map((state, i) => `Step ${i + 1}: ${state.join(" ")}`);
      const isShort = first.length < states[0].length;
      expect(check(rows.join("\n"))).toMatchObject(
        isShort ? { verdict: "unreadable" } : { verdict: "wrong", step: 1 },
      );
    }
  });
});

describe("a written sort", () => {
  const keys = "5 8 1 9 3 7 2 6 4";

  it.each([
    ["lomuto", "1 3 2 4 8 7 5 6 9"],
    ["hoare", "4 2 1 3 9 7 8 6 5"],
    ["sedgewick", "3 4 1 2 5 7 9 6 8"],
    ["goodrich", "2 3 1 4 8 7 5 6 9"],
  ])("knows %s's first partition", (scheme, row) => {
    expect(ask("quicksort", keys, { scheme, after: "1" }).check(row)).toMatchObject(right);
    const other = scheme === "hoare" ? "lomuto" : "hoare";
    expect(ask("quicksort", keys, { scheme: other, after: "1" }).check(row)).toMatchObject({
      ...slip("other-convention"),
      message: expect.stringContaining(`--scheme ${scheme}`),
    });
  });

  it("tells a valid partition by no scheme from one that is not valid", () => {
    const { check } = ask("quicksort", keys, { after: "1" });
    expect(check("3 2 1 4 9 8 7 6 5")).toMatchObject(slip("other-partition"));
    expect(check("3 2 5 4 9 8 7 6 1")).not.toHaveProperty("mistake");
  });

  it("goes on from a slip", () => {
    const { check } = ask("selection-sort", "40 30 50 10 20");
    const marking = check("10 30 40 50 20\n10 20 40 50 30\n10 20 30 50 40\n10 20 30 40 50");
    expect(marking).toMatchObject({ verdict: "wrong", step: 1, steps: { right: 3, of: 4 } });
  });

  it.each([
    ["insertion-sort", "5 2 4 1", {}, "2 5 | 4 1\n2 4 5 | 1\n1 2 4 5 |"],
    [
      "insertion-sort",
      "5 2 4 1",
      {},
      "Pass 1: [2, 5, 4, 1]\nPass 2: [2, 4, 5, 1]\nPass 3: [1, 2, 4, 5]",
    ],
    ["selection-sort", "S O R T", {}, "O S R T\nO R S T\nO R S T\nO R S T"],
    ["bubble-sort", "pear fig apple", {}, "1. fig, apple, pear\n2. apple, fig, pear"],
    ["shellsort", "49 38 65 13", {}, "Gap 2: 49 13 65 38\nGap 1: 13 38 49 65"],
    ["mergesort", "7 3 9 4", { method: "bottom-up" }, "[3 7] [4 9]\n[3 4 7 9]"],
    ["quicksort", "7 3 9 4", {}, "3 (4) 9 7\n3 4 (7) 9"],
    // Some books print a row for each part of one key, too.
    ["quicksort", "7 3 9 4", {}, "3 4 9 7\n3 4 9 7\n3 4 7 9\n3 4 7 9"],
    ["binary-search", "3 5 6 8 11 12 14", { for: "6" }, "8 -> 5 -> 6"],
    ["binary-search", "3 5 6 8 11 12 14", { for: "6" }, "8\n5\n6"],
    ["binary-search", "3 5 6 8 11 12 14", { for: "6" }, "Probe 1: 8\nProbe 2: 5\nProbe 3: 6"],
  ])("takes %s on %s %j as %j", (name, input, options, written) => {
    expect(ask(name, input, options).check(written)).toMatchObject(right);
  });

  it.each([
    ["insertion-sort", "5 2 4 1", {}, "i=1: 2 5 4 1\ni=2: 2 4 5 1\ni=3: 1 2 4 5"],
    ["shellsort", "49 38 65 13", {}, "gap = 2: 49 13 65 38\ngap = 1: 13 38 49 65"],
    ["mergesort", "7 3 9 4", {}, "3 7\n4 9\n3 4 7 9"],
    ["mergesort", "8 7 3 9 4 1 6 2", {}, "7 8\n3 9\n3 7 8 9\n1 4\n2 6\n1 2 4 6\n1 2 3 4 6 7 8 9"],
    [
      "binary-search",
      "3 5 6 8 11 12 14",
      { for: "6" },
      "low high mid key\n0 6 3 8\n0 2 1 5\n2 2 2 6",
    ],
    ["binary-search", "3 5 6 8 11 12 14", { for: "7" }, "8, 5, 6, not found"],
  ])("never calls %s on %s %j exactly wrong for %j", (name, input, options, written) => {
    expect(ask(name, input, options).check(written)).not.toMatchObject({
      verdict: "wrong",
      exact: true,
    });
  });
});

it.each(["lower", "upper"])("binary search probes the %s middle of what is left", (middle) => {
  const probes = (a, target) => {
    if (a.length === 0) return [];
    const at = (a.length - Number(middle === "lower")) >> 1;
    const rest = a[at] < target ? a.slice(at + 1) : a.slice(0, at);
    return [a[at], ...(a[at] === target ? [] : probes(rest, target))];
  };
  for (const keys of lists.map(sorted)) {
    for (const target of [random.pick(keys), random.integer(-3, 61)]) {
      const { result } = ask("binary-search", keys, { for: `${target}`, middle });
      expect(result).toEqual(probes(keys, target));
    }
  }
});

it.each([
  ["bubble-sort", upTo(201), {}, /201 keys, past the limit of 200/],
  ["mergesort", "3 x 1", {}, /mixes numbers with words/],
  ["quicksort", "3 1", { scheme: "median" }, /--scheme takes lomuto/],
  ["shellsort", "3 1 2", { gaps: "1 4" }, /must get smaller, but 4 follows 1/],
  ["shellsort", "3 1 2", { gaps: "2 0" }, /from 1 up/],
  ["binary-search", "1 5 3", { for: "3" }, /sorted keys, but "5" comes before "3"/],
  ["binary-search", "1 3 5", {}, /--for 8/],
  ["binary-search", "1 3 5", { for: "x" }, /--for: .*mixes/],
])("%s refuses bad input (%#)", (name, input, options, cause) => {
  expect(() => ask(name, input, options)).toThrow(cause);
});

// Heaps and search trees, beside published answers and plain independent programs.
import { describe, expect, it } from "vitest";
import { defineTrace } from "../../lib/course/defined/trace.js";
import { markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { seededRandom } from "../../lib/measure/random.js";
import { answerTo } from "../../lib/topics/topic.js";
import { tree } from "../../lib/trace/shapes/tree.js";

const solve = (name, input, options = {}) => answerTo(topicNamed(name), input, options).data();
const states = (...question) => solve(...question).steps.map(({ state }) => state);
const check = (name, input, written, options = {}) =>
  markWritten(topicNamed(name), input, options, written);
const numbers = (text) => text.split(" ").map(Number);
const right = { verdict: "correct", exact: true };

const random = seededRandom("trees");
const lists = Array.from({ length: 120 }, () =>
  Array.from({ length: random.integer(1, 18) }, () => random.integer(-3, 14)),
);

describe("published answers", () => {
  it("builds the heap of CLRS exercise 6.3-1 (walkccc/CLRS)", () => {
    expect(states("heapify", "5 3 17 10 84 19 6 22 9", { kind: "max" })).toEqual(
      [
        "5 3 17 22 84 19 6 10 9",
        "5 3 19 22 84 17 6 10 9",
        "5 84 19 22 3 17 6 10 9",
        "84 5 19 22 3 17 6 10 9",
        "84 22 19 5 3 17 6 10 9",
        "84 22 19 10 3 17 6 5 9",
      ].map(numbers),
    );
  });

  const start = "25 14 16 13 10 8 12";
  it.each([
    ["GATE CSE 2009", "heap", "remove, remove", { kind: "max", start }, "14 13 12 8 10"],
    ["algs4", "bst", "22 92 36 83 44 74 23 77 64 20", {}, "22 20 92 36 23 83 44 74 64 77"],
    ["Weiss 4.9", "bst", "3, 1, 4, 6, 9, 2, 5, 7, delete 3", {}, "4 1 6 2 5 9 7"],
    ["GATE CSE 2007", "traversals", "d b e a f c g", { preorder: "abdecfg" }, "d e b f g c a"],
    ["PAT 1123", "avl", "88 70 61 96 120 90 65 68", {}, "88 65 96 61 70 90 120 68"],
  ])("agrees with %s", (_, name, input, options, result) => {
    expect(solve(name, input, options).result.join(" ")).toBe(result);
  });
});

describe.each(["min", "max"])("a %s-heap", (kind) => {
  // These count from 1, and move a hole where ours swap.
  const sign = kind === "min" ? 1 : -1;
  function percolate(a, hole, size, seen = () => {}) {
    const key = a[hole];
    for (let child; (child = 2 * hole) <= size; hole = child) {
      if (child < size && sign * a[child + 1] < sign * a[child]) child++;
      if (sign * a[child] >= sign * key) break;
      a[hole] = a[child];
      seen(a.with(child, key).slice(1));
    }
    a[hole] = key;
  }

  it("inserts and removes", () => {
    for (const list of lists) {
      const [a, operations, expected] = [[null], [], []];
      for (const key of list) {
        if (key % 3 === 0 && a.length > 1) {
          a[1] = a.at(-1);
          percolate(a, 1, a.length - 2);
          a.pop();
          operations.push("remove");
        } else {
          let hole = a.length;
          for (; hole > 1 && sign * key < sign * a[hole >> 1]; hole >>= 1) a[hole] = a[hole >> 1];
          a[hole] = key;
          operations.push(key);
        }
        expected.push(a.slice(1));
      }
      expect(states("heap", operations.join(", "), { kind })).toEqual(expected);
    }
  });

  it("is built bottom-up, and sorted", () => {
    for (const list of lists) {
      const [a, swaps, parents] = [[null, ...list], [], []];
      for (let i = list.length >> 1; i > 0; i--) {
        percolate(a, i, list.length, (state) => swaps.push(state));
        parents.push(a.slice(1));
      }
      for (const [per, expected] of Object.entries({ swap: swaps, parent: parents })) {
        expect(states("heapify", list.join(" "), { kind, per })).toEqual(expected);
        const written = [list, ...expected].map((state) => state.join(" ")).join("\n");
        expect(check("heapify", list.join(" "), written, { kind, per })).toMatchObject(right);
      }
      if (kind === "min") continue;
      const passes = [a.slice(1)];
      for (let size = list.length; size > 1; size--) {
        [a[1], a[size]] = [a[size], a[1]];
        percolate(a, 1, size - 1);
        passes.push(a.slice(1));
      }
      expect(states("heapsort", list.join(" "))).toEqual(passes);
      expect(passes.at(-1)).toEqual(list.toSorted((x, y) => x - y));
    }
  });
});

describe("search trees", () => {
  // A node is [left, key, right].
  const depth = (t) => (t ? 1 + Math.max(depth(t[0]), depth(t[2])) : 0);
  const level = (t, d) => (!t ? [] : d ? [...level(t[0], d - 1), ...level(t[2], d - 1)] : [t[1]]);
  const levels = (t) => Array.from({ length: depth(t) }, (_, d) => level(t, d)).flat();
  const walk = (t, order) => (t ? order.flatMap((i) => (i === 1 ? t[1] : walk(t[i], order))) : []);
  const walks = { preorder: [1, 0, 2], inorder: [0, 1, 2], postorder: [0, 2, 1] };
  function add(t, key, mend = (same) => same) {
    if (!t) return [null, key, null];
    if (key === t[1]) return t;
    const side = key < t[1] ? 0 : 2;
    return mend(t.with(side, add(t[side], key, mend)));
  }
  function drop(t, key, replace) {
    if (!t) return t;
    const side = key < t[1] ? 0 : 2;
    if (key !== t[1]) return t.with(side, drop(t[side], key, replace));
    if (!t[0] || !t[2]) return t[0] ?? t[2];
    const sorted = walk(t, walks.inorder);
    const heir = sorted[sorted.indexOf(key) + (replace === "successor" ? 1 : -1)];
    return drop(t, heir, replace).with(1, heir);
  }
  /** Goodrich and Tamassia's restructuring of three nodes, with no rotations. */
  function restructure(t) {
    const [l, k, r] = t;
    const three = (a, x, b, y, c, z, d) => [[a, x, b], y, [c, z, d]];
    if (depth(l) > depth(r) + 1)
      return depth(l[0]) > depth(l[2])
        ? three(...l[0], l[1], l[2], k, r)
        : three(l[0], l[1], ...l[2], k, r);
    if (depth(r) <= depth(l) + 1) return t;
    return depth(r[2]) > depth(r[0])
      ? three(l, k, r[0], r[1], ...r[2])
      : three(l, k, ...r[0], r[1], r[2]);
  }
  function expectAsks(name, input, options, t) {
    expect(solve(name, input, { ...options, ask: "height" }).result).toBe(depth(t) - 1);
    for (const [ask, order] of Object.entries(walks))
      expect(solve(name, input, { ...options, ask }).result).toEqual(walk(t, order));
  }

  it.each(["successor", "predecessor"])("inserts, and deletes by the %s", (replace) => {
    for (const list of lists) {
      let t = null;
      const gone = random.shuffled([...list, 99]).slice(0, 4);
      const expected = [
        ...list.map((key) => levels((t = add(t, key)))),
        ...gone.map((key) => levels((t = drop(t, key, replace)))),
      ];
      const input = [...list, ...gone.map((key) => `delete ${key}`)].join(", ");
      expect(states("bst", input, { replace })).toEqual(expected);
      expectAsks("bst", input, { replace }, t);
      const written = expected.map((keys) => `[${keys.join(", ")}]`).join("\n");
      expect(check("bst", input, written, { replace }), input).toMatchObject(right);
    }
  });

  it("keeps an AVL tree", () => {
    for (const list of lists) {
      let t = null;
      const expected = list.map((key) => levels((t = add(t, key, restructure))));
      expect(states("avl", list.join(" "))).toEqual(expected);
      expectAsks("avl", list.join(" "), {}, t);
    }
    expect(solve("avl", "3 1 2").steps[2].why).toMatch(/left-right.*left at 1 and then right at 3/);
  });

  it("finds each traversal from the other", () => {
    for (const list of lists) {
      const t = list.reduce((grown, key) => add(grown, key), null);
      const [pre, within, post] = Object.values(walks).map((order) =>
        walk(t, order).map((key) => (7 * key + 30) % 19),
      );
      const from = (options) => solve("traversals", within.join(" "), options).result;
      expect(from({ preorder: pre.join(" ") })).toEqual(post);
      expect(from({ postorder: post.join(" ") })).toEqual(pre);
    }
  });

  it("reads back any tree that it prints", () => {
    const grow = (size) => {
      if (size === 0) return null;
      const left = random.integer(0, size - 1);
      return { key: random.integer(-2, 6), left: grow(left), right: grow(size - 1 - left) };
    };
    const column = { name: "state", shape: "tree", labels: ["tree"] };
    for (let i = 0; i < 500; i++) {
      const state = grow(i % 7);
      expect(tree.parse(tree.print(state, column), column, { keys: [] })).toEqual(state);
    }
  });
});

describe("answers as people write them", () => {
  const last = (written) => check("bst", "4 2 6 1 3 7", written, { after: "last" });

  it.each([
    "4 2 6 1 3 7",
    "Level order: 4, 2, 6, 1, 3, 7.",
    "4 -> 2 -> 6 -> 1 -> 3 -> 7",
    "4(2(1,3),6(,7))",
    "4 (2 (1, 3), 6 (_, 7))",
    "4(2(1)(3))(6()(7))",
    "[4,2,6,1,3,null,7]",
    "4 2 6 1 3 - 7",
    "4 | 2 6 | 1 3 7",
    "4 / 2 6 / 1 3 7",
    "[[4], [2, 6], [1, 3, 7]]",
    "4\n2 6\n1 3 7",
    "Final tree:\n   4\n 2   6\n1 3 _ 7",
  ])("takes %j for a tree", (written) => expect(last(written)).toMatchObject(right));

  it.each([
    ["4(2(1,3),6(7,))", "on the left of 6: you have 7, but there should be nothing"],
    ["4 2 1 3 6 7", "at position 3: you have 1, but it should be 6"],
    ["4 2 7 1 3 6", "on the right of 4: you have 7, but there should be 6"],
  ])("finds where %j is wrong", (written, where) => {
    expect(last(written)).toMatchObject({ verdict: "wrong", exact: true });
    expect(last(written).message).toContain(where);
  });

  it.each([
    "4(2(1,3),6(7))",
    "4(2(1,3),6(,7)",
    "(4 (2 1 3) (6 7))",
    "4 [2 [1 3] 6 [7]]",
    "    4\n   / \\\n  2   6\n / \\   \\\n1   3   7",
    "0: 4\n1: 2 6\n2: 1 3 7",
    "Level 0: 4\nLevel 1: 2 6\nLevel 2: 1 3 7",
  ])("gives %j no exact mark", (written) => expect(last(written).exact).not.toBe(true));

  it.each([
    ["avl", "1 2 3", "Insert 1: 1\nInsert 2: 1(,2)\nInsert 3: 2(1,3)"],
    ["avl", "1 2 3", "Step 1:\n1\nStep 2:\n1\n2\nStep 3:\n2\n1 3"],
    ["bst", "insert(m), insert(c), remove(m)", "M\nM C\nC"],
    ["bst", "5, delete 5, 3", "5\nempty\n3"],
    ["bst", "4 2 6 1", "Pre-order traversal: 4 2 1 6", { ask: "preorder" }],
    ["bst", "4 2 6 1", "height = 2", { ask: "height" }],
    ["avl", "1 2 3 4", "2", { ask: "height" }],
    ["heap", "insert 5, insert 3, deleteMin()", "insert 5: [5]\ninsert 3: [3, 5]\nremove: [5]"],
    ["heap", "5 3 8 1", "1\n3 8\n5", { after: "last" }],
    ["heap", "5 3 8 1", "1(3(5,),8)", { after: "last" }],
    ["heap", "5 3 8 1", "[_, 1, 3, 8, 5]", { after: "last" }],
    ["heap", "5 3 8 1", "Index: 0 1 2 3\nValue: 1 3 8 5", { after: "last" }],
    ["heapify", "5 3 8 1", "0: 1\n1: 3\n2: 8\n3: 5", { after: "last" }],
    ["heapsort", "4 9 2", "9 4 2\n4 2 | 9\n2 | 4 9"],
    ["heapsort", "4 9 2", "Build max-heap: 9 4 2\nPass 1: 4 2 9\nPass 2: 2 4 9"],
    ["heapsort", "4 9 2", "Initial heap: 9 4 2\nRemoval 1: 4 2 9\nRemoval 2: 2 4 9"],
    ["heapsort", "4 9 2", "Input: 4 9 2\nBuild: 9 4 2\nStep 1: 4 2 9\nStep 2: 2 4 9"],
    ["traversals", "DBEAC", "Postorder: D, E, B, C, A", { preorder: "ABDEC" }],
    ["traversals", "DBEAC", "DEBCA", { preorder: "ABDEC" }],
  ])("takes an answer to %s %j: %j", (name, input, written, options) => {
    expect(check(name, input, written, options)).toMatchObject(right);
  });

  it.each([
    ["other-convention", "bst", "5 2 8, delete 5", "2 8", { after: "last" }],
    ["other-convention", "bst", "4 2 6 1", "3", { ask: "height" }],
    ["other-convention", "heapify", "5 4 3 2 1", "5 1 3 2 4\n1 2 3 5 4"],
    ["other-order", "bst", "4 2 6 1", "4 2 1 6", { ask: "postorder" }],
    ["level-by-level", "bst", "3 5 8 1", "3\n3 5\n3 5 8\n3 5 8 1"],
    ["no-rotation", "avl", "1 2 3", "3 2 1", { ask: "postorder" }],
  ])("names %s in %s %j", (mistake, name, input, written, options) => {
    expect(check(name, input, written, options)).toMatchObject({ verdict: "wrong", mistake });
  });

  it("says so when only the last tree is given", () => {
    expect(check("bst", "4 2 6", "4 2 6").message).toContain("--after last");
    expect(check("bst", "4 2 6", "4 6 2").message).not.toContain("--after last");
  });

  it.each([
    ["heap", "5 3 8 1", "5\n5 3\n5 3 8\n1 5 8 3", 3],
    ["bst", "5 3 8 1", "5\n3 5\n3 5 8\n3 1 5 8", 3],
    ["heapsort", "1 2 3 4", "4 3 2 1\n3 1 2 4\n2 1 3 4\n1 2 3 4", 3],
  ])("follows through after a slip in %s", (name, input, written, count) => {
    const steps = { right: count, of: 4 };
    expect(check(name, input, written)).toMatchObject({ verdict: "wrong", steps });
  });
});

const many = Array.from({ length: 501 }, (_, i) => i).join(" ");
it.each([
  ["heap", "5, remove, remove", {}, /Operation 3 removes from an empty heap/],
  ["heap", "5, 3, remove 5", {}, /removes only its root/],
  ["heap", "5 3 extract-max", {}, /--kind max/],
  ["heap", "remove", { start: "9 4 5" }, /not a min-heap, as "4" is under "9"/],
  ["heap", "a", { start: "1" }, /mixes numbers with words/],
  ["heap", many, {}, /limit of 500/],
  ["heapify", many, {}, /limit of 500/],
  ["heapsort", "", {}, /nothing to trace/],
  ["bst", "", {}, /nothing to trace/],
  ["bst", "5 3, delete", {}, /does not name a key/],
  ["bst", "5 3, insert", {}, /needs a key/],
  ["bst", "5 3", { ask: "size" }, /--ask takes/],
  ["bst", many, {}, /limit of 200/],
  ["avl", "5 3, delete 3", {}, /Only insertions/],
  ["traversals", "a b c", {}, /one of --preorder and --postorder/],
  ["traversals", "a b c", { preorder: "b c a" }, /fit no tree/],
  ["traversals", "a b c", { preorder: "a b" }, /only one of them has "c"/],
  ["traversals", "a b a", { postorder: "a b a" }, /comes twice/],
])("refuses bad input to %s (%#)", (name, input, options, cause) => {
  expect(() => solve(name, input, options)).toThrow(cause);
});

it("lets a trace of one's own be a tree", () => {
  defineTrace({
    id: "root-insertion",
    shape: "tree",
    // On rising keys, each new root has the old tree on its left.
    steps: (keys) => keys.map((_, i) => keys.slice(0, i + 1).reverse()),
    mistakes: { leaf: { like: (keys) => keys.map((_, i) => keys.slice(0, i + 1)), say: "No." } },
  });
  const mark = (written) => check("root-insertion", "1 2 3", written);
  expect(states("root-insertion", "1 2 3")).toEqual([[1], [2, 1], [3, 2, 1]]);
  expect(mark("1\n2 1\n3(2(1,),)")).toMatchObject(right);
  expect(mark("1\n2 1\n3(2,1)")).toMatchObject({ verdict: "wrong", step: 3 });
  expect(mark("1\n1(,2)\n1 2 3")).toMatchObject({ verdict: "wrong", mistake: "leaf" });
});

import { describe, expect, it } from "vitest";
import { catalan, Stack, tracePops } from "../../lib/index.js";

/** Every printout, from trying both a push and a pop at every step. */
function printouts(waiting, stack = [], printed = []) {
  if (waiting.length + stack.length === 0) return [printed.join()];
  return [
    ...(waiting.length ? printouts(waiting.slice(1), [...stack, waiting[0]], printed) : []),
    ...(stack.length ? printouts(waiting, stack.slice(0, -1), [...printed, stack.at(-1)]) : []),
  ];
}

function permutations(values) {
  if (values.length <= 1) return [values];
  return values.flatMap((first, i) =>
    permutations(values.toSpliced(i, 1)).map((rest) => [first, ...rest]),
  );
}

const upTo = (n) => [...Array(n).keys()];

describe("pop sequences", () => {
  it.each([
    ["2 1 4 3 6 5 8 7 9 0"],
    ["4 3 2 1 0 9 8 7 6 5"],
    ["4 6 8 7 5 3 2 9 0 1", { wanted: 0, top: 1 }],
    ["0 4 6 5 3 8 1 7 2 9", { wanted: 1, top: 7 }],
    ["1 4 7 9 8 6 5 3 0 2", { wanted: 0, top: 2 }],
    ["2 5 6 7 4 8 9 3 1 0"],
    ["4 6 8 7 5 3 2 9 1 0"],
    ["3 4 5 2 1"],
    ["3 4 5 1 2", { wanted: 1, top: 2 }],
    ["4 3 1 5 2", { wanted: 1, top: 2 }],
    ["1 2 5 3 6 7 4", { wanted: 3, top: 4 }],
  ])("judges %s", (pops, blocked = undefined) => {
    const trace = tracePops(pops.split(" ").map(Number));
    expect([trace.possible, trace.blocked]).toEqual([!blocked, blocked]);
  });

  it("agrees with a brute force on every permutation of up to 7 values", () => {
    for (let n = 1; n <= 7; n++) {
      const possible = new Set(printouts(upTo(n)));
      for (const pops of permutations(upTo(n))) {
        const trace = tracePops(pops);
        const [stack, printed] = [[], []];
        for (const { op, value } of trace.operations) {
          if (op === "push") stack.push(value);
          else printed.push(stack.pop());
        }
        expect(trace.possible).toBe(possible.has(pops.join()));
        expect(printed).toEqual(pops.slice(0, printed.length));
        expect(trace.blocked).toEqual(
          printed.length < n ? { wanted: pops[printed.length], top: stack.at(-1) } : undefined,
        );
      }
    }
  });

  it("takes another push order, with fewer pops than pushes", () => {
    const full = printouts(["c", "a", "d", "b"]);
    for (const pops of permutations(["a", "b", "c", "d"]).map((order) => order.slice(0, 2))) {
      const possible = full.some((printout) => printout.startsWith(pops.join()));
      expect(tracePops(pops, ["c", "a", "d", "b"]).possible).toBe(possible);
    }
  });

  it("counts the possible orders with the Catalan numbers", async () => {
    const known = [1, 1, 2, 5, 14, 42, 132, 429, 1430, 4862, 16796];
    expect(upTo(11).map((n) => printouts(upTo(n)).length)).toEqual(known);
    let exact = 1n;
    for (let n = 0; n <= 90; n++) {
      expect(await catalan(n)).toBe(n < known.length ? BigInt(known[n]) : exact);
      exact = (exact * BigInt(4 * n + 2)) / BigInt(n + 2);
    }
  });

  it("names what is wrong with a question", () => {
    expect(() => tracePops([1, 7, 7])).toThrow('"7" is repeated');
    expect(() => tracePops([8], [1, 2])).toThrow('"8" is popped but never pushed');
    expect(() => tracePops([1, 2.5])).toThrow("2.5");
    expect(() => tracePops([])).toThrow("nothing to pop");
  });
});

it("refuses to pop or peek at an empty Stack", () => {
  expect(() => new Stack().pop()).toThrow("Cannot pop: the stack is empty");
  expect(() => new Stack().peek()).toThrow("Cannot peek: the stack is empty");
});

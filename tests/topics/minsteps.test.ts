import { describe, expect, it } from "vitest";
import { MinSteps } from "../../lib/index.js";
import { countCalls, stepsTable } from "../../lib/topics/minsteps/solve.js";

/** Breadth-first search outward from 1: no recurrence in common with the solver. */
function distances(limit) {
  const distance = new Map([[1, 0]]);
  for (const [pile, steps] of distance) {
    for (const from of [pile + 1, pile * 2, pile * 3]) {
      if (from <= limit && !distance.has(from)) distance.set(from, steps + 1);
    }
  }
  return distance;
}

const routeOf = (n) => new MinSteps(n).getMoves().split(" --> ").map(BigInt);

describe("MinSteps", () => {
  it.each([
    [1, 0, "1"],
    [4, 2, "4 --> 2 --> 1"],
    [7, 3, "7 --> 6 --> 3 --> 1"],
    [10, 3, "10 --> 9 --> 3 --> 1"],
    [59, 7, "59 --> 58 --> 29 --> 28 --> 27 --> 9 --> 3 --> 1"],
  ])("solves %i, with the methods called in any order", (n, steps, moves) => {
    const pile = new MinSteps(n);
    expect([pile.getMoves(), pile.dpSolution(), pile.recSolution()]).toEqual([moves, steps, steps]);
  });

  it.each([
    [16, 4],
    [30, 4],
    [642, 10],
    [1000, 9],
    [96234, 14],
    [1e6, 19],
    [1e7, 22],
  ])("fills the array up to %i", (n, steps) => expect(new MinSteps(n).dpSolution()).toBe(steps));

  it.each([
    [1e9, 30],
    [10n ** 18n, 58],
  ])("finds a route from %s with no array", (n, steps) => {
    expect(routeOf(n)).toHaveLength(steps + 1);
  });

  it("agrees with a breadth-first search, and breaks ties by halving, thirding, subtracting", () => {
    const distance = distances(3000);
    for (const [n, steps] of distance) {
      const best = [n / 2, n / 3, n - 1].find((next) => distance.get(next) === steps - 1);
      const route = routeOf(n).map(Number);
      expect([new MinSteps(n).dpSolution(), route.length - 1, route[1]]).toEqual([
        steps,
        steps,
        best,
      ]);
      if (n <= 100) expect(new MinSteps(n).recSolution()).toBe(steps);
    }
  });

  it("first needs each number of steps at the piles listed in OEIS A056817", () => {
    // prettier-ignore
    const smallest = [1, 2, 4, 5, 11, 17, 23, 35, 70, 71, 143, 215, 430, 431, 863, 2158, 2159, 4319,
      6479, 8639, 12959, 25918, 25919, 51839, 77759, 155518, 155519, 311039, 466559, 933118, 933119];
    const table = stepsTable(933119);
    expect(smallest.map((_, steps) => table.indexOf(steps, 1))).toEqual(smallest);
  });

  it("makes only legal moves from the largest pile", () => {
    const route = routeOf(10n ** 100n);
    expect(route.at(-1)).toBe(1n);
    route.slice(1).forEach((to, i) => expect([to + 1n, to * 2n, to * 3n]).toContain(route[i]));
  });

  it("counts the recursion's calls", () => {
    expect([4, 7, 59, 100, 200, 300, 1000].map((n) => Number(countCalls(n)))).toEqual([
      9, 20, 6942, 58140, 1343053, 10760348, 15121683370,
    ]);
  });

  it("refuses work past a limit, and says how much it would be", () => {
    expect(() => new MinSteps(1000).recSolution()).toThrow("15,121,683,370 calls");
    expect(() => new MinSteps(10n ** 50n).recSolution()).toThrow(/more than [\d,]+ calls/);
    expect(() => new MinSteps(1e9).dpSolution()).toThrow("limit of 100,000,000");
    expect(() => new MinSteps(10n ** 100n + 1n)).toThrow("limit of 10^100");
  });

  it.each([
    [0, "at least 1, not 0"],
    [-1, "at least 1, not -1"],
    [2.5, "whole number, not 2.5"],
    [NaN, "whole number, not NaN"],
    ["7", 'not the text "7"'],
    [2 ** 60, "Use a BigInt"],
  ])("refuses %s", (n, message) => expect(() => new MinSteps(n)).toThrow(message));
});

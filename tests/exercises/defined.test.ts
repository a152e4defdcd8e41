import { beforeAll, describe, expect, it } from "vitest";
import { exerciseNamed } from "../../lib/course/check.js";
import { visiblePart } from "../../lib/course/defined/exercise.js";
import { defineExercise } from "../../lib/index.js";
import { marker } from "./support.js";

let mark;
beforeAll(async () => {
  mark = await marker();
  await mark(`const euclid = (a: number, b: number): number => (b === 0 ? a : euclid(b, a % b));
    library.defineExercise({
      id: "gcd", title: "Greatest common divisor", points: 2,
      inputs: [[120, 84], [12, 18], [7, 1], [4, 2]],
      hidden: [[5, 0], [1071, 462]],
      solution: euclid,
      mistakes: {
        smaller: { like: (a: number, b: number) => Math.min(a, b), say: "It may not divide the other." },
        zero: { like: (a: number, b: number) => (b ? euclid(a, b) : 0), say: "Think about 0." },
      },
    });`);
});

describe("a teacher's exercise", () => {
  it("passes another method", async () => {
    const result = await mark(`check("gcd", (a: number, b: number) => {
      for (let d = Math.max(a, b); ; d--) if (a % d === 0 && b % d === 0) return d; });`);
    expect(result).toMatchObject({ verdict: "correct", title: "Greatest common divisor" });
  });

  it.each([
    ["() => 0", undefined, "yourFunction(4, 2) gave 0, but should give 2."],
    ["(a, b) => (a < b ? a : b)", "smaller", "(12, 18) gave 12, but should give 6. It may not"],
    ["(a, b) => (a === 12 ? 12 : euclid(a, b))", undefined, "(12, 18) gave 12"],
    ["(a, b) => b && euclid(a, b)", "zero", "(5, 0) gave 0"],
    ["(a, b) => String(euclid(a, b))", undefined, 'gave "2"'],
    ["(a, b) => { while (a !== b) a > b ? a -= b : b -= a; return a; }", "endless-loop", "(5, 0)"],
    ["function f(a, b) { return 1 + f(a, b); }", "no-base-case", "f(4, 2)"],
  ])("fails %s on its smallest input", async (code, mistake, phrase) => {
    const result = await mark(`check("gcd", ${code});`);
    expect([result.verdict, result.mistake]).toEqual(["wrong", mistake]);
    expect(result.message).toContain(phrase);
  });

  it("knows todo()", async () => {
    expect((await mark('check("gcd", () => library.todo());')).verdict).toBe("not-attempted");
  });

  it("marks from its visible part alone, which says nothing of the hidden cases", async () => {
    const text = JSON.stringify({ ...visiblePart(exerciseNamed("gcd").data), id: "copy" });
    expect(text).not.toMatch(/1071|Think about|\[5,0\]/);
    await mark(`library.defineExercise(${text});`);
    expect((await mark('check("copy", Math.min);')).mistake).toBe("smaller");
    expect((await mark('check("copy", (a, b) => b && euclid(a, b));')).verdict).toBe("correct");
  });

  it.each([
    ["(a) => ({ x: a[0], y: 1 })", "(a) => ({ y: 1, x: a.shift() })", "correct"],
    ["(a) => new Set(a)", "(a) => new Set(a.reverse())", "correct"],
    ["(a) => a", "(a) => a.reverse()", "wrong"],
    ["(a) => a", "(a) => ({ ...a })", "wrong"],
    ["() => 0.3", "() => 0.1 + 0.2", "correct"],
    ["() => 1e12", "() => 1e12 + 0.5", "wrong"],
    ["() => 1e-12", "() => 0", "wrong"],
    ["(a) => void a.sort()", "(a) => a.sort()", "correct"],
    ["(a) => void a.sort()", "(a) => { a.toSorted(); }", "wrong"],
  ])("beside %s, finds %s %s", async (solution, attempt, verdict) => {
    const definition = `{ id: "kind", inputs: [[[3, 1, 2]]], solution: ${solution} }`;
    const result = await mark(`library.defineExercise(${definition}); check("kind", ${attempt});`);
    expect(result.verdict).toBe(verdict);
  });
});

let calls = 0;
it.each([
  [{ id: "" }, "needs an id"],
  [{ id: "hanoi-1A" }, "the workbook's own"],
  [{ input: [] }, 'no field "input"'],
  [{ inputs: [1, 2] }, "a list of argument lists"],
  [{ inputs: [] }, "at least one input"],
  [{ hidden: [[new Map()]] }, "hidden may hold only"],
  [{ inputs: [[NaN]] }, "not NaN"],
  [{ points: -1 }, "points"],
  [{ solution: (n) => n.a.b }, "solution(1) threw an error"],
  [{ solution: () => calls++ }, "two different results"],
  [{ solution: () => {} }, "returns nothing"],
  [{ solution: async (n) => n }, "a promise"],
  [{ solution: () => [[[[[[[[[[[1]]]]]]]]]]] }, "too large or deep"],
  [{ mistakes: { same: { like: (n) => n + n, say: "No." } } }, 'the mistake "same" passes'],
  [{ mistakes: { mute: { like: () => 0 } } }, "and advice"],
])("refuses a bad definition: %#", (change, phrase) => {
  const definition = { id: "twice", inputs: [[1], [2]], solution: (n) => 2 * n, ...change };
  expect(() => defineExercise(definition)).toThrow(phrase);
});

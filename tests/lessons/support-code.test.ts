// What the library holds for the lessons' sake.
import { describe, expect, it } from "vitest";
import { boardsTried, draw, MinSteps } from "../../lib/index.js";
import { range } from "../../lib/marking/judge.js";
import { cellIn, session } from "./support.js";

const captions = ({ frames }) => frames.map(({ caption }) => caption);

it("draws each poured value in a frame of its own", () => {
  const pictures = draw.queue("push 1, push 2, peek, push 3, pop, empty, pop, pop");
  expect(captions(pictures).join(", ")).toBe(
    "push 1, push 2, pour 2, pour 1, peek → 1, push 3, pop → 1, empty → false, pop → 2, pour 3, pop → 3",
  );
  expect(pictures.frames[2].description).toContain("in holds 1; out holds 2.");
  const fronts = pictures.frames.map(({ shapes }) => shapes.find(({ bold }) => bold)?.text);
  expect(fronts.join("")).toBe("1111112233");
});

it("ends a stack's pictures on the block, if there is one", () => {
  expect(captions(draw.stack([2, 0, 1])).slice(-2)).toEqual(["pop 2", "Blocked: 1 lies on 0"]);
  expect(captions(draw.stack([2, 1, 0])).at(-1)).toBe("pop 0");
});

it("draws the calls in progress at each of Hanoi's moves", () => {
  const calls = draw.hanoiCalls(2).frames.map(({ description }) => description.split("first: ")[1]);
  expect(calls).toEqual([
    "solveHanoi(0, 1, 2, 2), solveHanoi(0, 2, 1, 1).",
    "solveHanoi(0, 1, 2, 2).",
    "solveHanoi(0, 1, 2, 2), solveHanoi(2, 1, 0, 1).",
  ]);
  for (const to of [0, 3]) expect(() => draw.hanoiCalls(2, 0, to)).toThrow(/tower/);
});

it("draws the stack of boards as the knight backs out of a dead end", () => {
  const pictures = draw.backtracking(3, 9);
  expect(captions(pictures).slice(-2)).toEqual([
    "Pop: square 8. Dead end: push nothing.",
    "Back to an older board: square 2. Push 1.",
  ]);
  expect(pictures.frames[7].description).toContain("1 board, bottom first: square 2 at (2,1).");
  expect(range(1, 4).map((n) => [...boardsTried(n)].length)).toEqual([1, 1, 15, 2223]);
});

it("teaches a memo for huge piles that agrees with the array", async () => {
  const run = session();
  await run(cellIn("01", "memo"));
  const found = await run(`for (let n = 1n; n <= 700n; n++) console.log(Number(hugeSteps(n)));`);
  expect(found.trim().split("\n").map(Number)).toEqual(
    range(1, 700).map((n) => new MinSteps(n).dpSolution()),
  );
});

describe("the eight jumps", () => {
  const seven = "[1, 2], [-1, 2], [1, -2], [-1, -2], [2, 1], [-2, 1], [2, -1]";
  it.each([
    [`[${seven}, [-2, -1]]`, "Correct"],
    [`[1, -1].flatMap((a) => [2, -2].flatMap((b) => [[a, b], Int8Array.of(b, a)]))`, "Correct"],
    [`[${seven}]`, "Wrong. f() gave 7 jumps"],
    [`[${seven}, [2, -1]]`, "Wrong. [2,-1] is in your list twice"],
    [`[${seven}, [-2, -1], [3, 1]]`, "Wrong. [3,1] is not a knight's jump"],
    [`[2, 1, 1, 2]`, "not a list of pairs"],
    [`undefined`, "not a list of pairs"],
    [`knightJumps()`, "uses the library's knightJumps"],
  ])("marks %s", async (list, said) => {
    const source = `import { check, knightJumps } from "algorithms-workbook";
      function f() { return ${list}; }
      check("knight-jumps", f);`;
    expect(await session()(source)).toContain(said);
  });
});

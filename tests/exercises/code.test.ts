import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { markAttempt } from "../../lib/course/check.js";
import { topics } from "../../lib/course/topics.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { faultyAttempts } from "./attempts.js";

const RESULT = "application/vnd.algorithms-workbook.result+json";
const imports = `import * as library from "algorithms-workbook";
import { check, KnightBoard, moveSingleDisc, moveThreeDiscs, moveTwoDiscs, playHanoi, Stack } from "algorithms-workbook";`;

/** Runs cells on the real kernel, and gives each one's outputs. */
async function run(sources) {
  const path = join(temporaryFolder(), "attempts.ipynb");
  const cells = [imports, ...sources].map((source, i) => ({
    cell_type: "code",
    id: `c${i}`,
    metadata: {},
    source,
    outputs: [],
    execution_count: null,
  }));
  writeFileSync(
    path,
    JSON.stringify({
      cells,
      metadata: { language_info: { name: "typescript" } },
      nbformat: 4,
      nbformat_minor: 5,
    }),
  );
  expect(await workbook(["run", path, "--inplace"])).toMatchObject({ status: 0 });
  return JSON.parse(readFileSync(path, "utf8"))
    .cells.slice(1)
    .map((cell) => cell.outputs);
}

describe("faulty attempts, one after another on one kernel", () => {
  let outputs;
  beforeAll(async () => {
    const afterwards =
      "console.log(playHanoi(1, () => moveSingleDisc(0, 1, 2)).moves.length, library.tour(5).getMoveCount());\ntry { moveSingleDisc(0, 1, 2); } catch (error) { console.log(error.message); }";
    outputs = await run([
      ...faultyAttempts.map(([id, , , code]) => `${code}\ncheck("${id}", f);`),
      afterwards,
    ]);
  });

  it.each(faultyAttempts.map((attempt, i) => [...attempt.slice(0, 3), i]))(
    "%s: %s, %s",
    (id, mistake, phrase, i) => {
      expect(outputs[i]).toHaveLength(1);
      const result = outputs[i][0].data[RESULT];
      expect(result.message).toContain(phrase);
      expect([result.id, result.verdict, result.mistake], result.message).toEqual([
        id,
        "wrong",
        mistake,
      ]);
    },
  );

  it("leaves the kernel and the library as they were", () => {
    expect(outputs.at(-1)[0].text.join("")).toMatch(/^1 25\nNo game is being played/);
  });

  it("draws their run, shows what they printed, and gives a replay", () => {
    const html = (phrase) =>
      outputs[faultyAttempts.findIndex((attempt) => attempt[2] === phrase)][0].data[
        "text/html"
      ].join("");
    expect(html("Move 3")).toMatch(/Move 2: 0 → 2.*Move 3: illegal.*playHanoi\(3/s);
    expect(html("offset of (3, 1)")).toContain("marked as wrong");
    expect(html("oops")).toContain("here");
    expect(html('"push 1, empty"')).toContain("console.log(queue.empty());");
  });
});

it("passes the code on the answer sheet", async () => {
  const exerciseOf = {
    recSolution: ["minsteps-recursive", "recSolution"],
    dpSolution: ["minsteps-dp", "dpSolution"],
    getMoves: ["minsteps-moves", "getMoves"],
    "1A": ["hanoi-1A", "moveThreeDiscs"],
    "1B": ["hanoi-1B", "moveThreeDiscs"],
    "1C": ["hanoi-1C", "moveFourDiscs"],
    "3A": ["hanoi-3A", "solveHanoi"],
    MyQueue: ["queue-class", "MyQueue"],
    tour: ["knight-tour", "tour"],
  };
  const cells = topics.flatMap(({ parts = {} }) =>
    Object.entries(parts).flatMap(([name, part]) =>
      part()
        .blocks.filter((block) => block.kind === "listing")
        .map(
          (code) =>
            `${code.lines().join("\n")}\ncheck("${exerciseOf[name][0]}", ${exerciseOf[name][1]});`,
        ),
    ),
  );
  const verdicts = (await run(cells)).map(([output]) => output.data[RESULT].verdict);
  expect(verdicts).toEqual(Object.keys(exerciseOf).map(() => "correct"));
});

describe("the formula for the number of moves", () => {
  const verdictOf = async (formula) => {
    const { verdict, partial } = await markAttempt("hanoi-3B", formula);
    return partial ? "partial" : verdict;
  };
  it.each([
    "2^n - 1",
    "2ⁿ − 1",
    "M(n) = 2**n-1",
    "(1 << n) - 1",
    "Math.pow(2, N) - 1",
    "2*(2^(n-1) - 1) + 1",
    "$2^{n}-1$",
    "2·2ⁿ⁻¹ - 1",
  ])("passes %s", async (formula) => expect(await verdictOf(formula)).toBe("correct"));
  it.each(["2^n", "2^(n-1)", "O(2^n)", "exponential", "it doubles"])(
    "gives credit for %s",
    async (formula) => expect(await verdictOf(formula)).toBe("partial"),
  );
  it.each(["n^2", "2n - 1", "3^n", "n!", "n^2 - n + 1", "1/0"])("fails %s", async (formula) =>
    expect(await verdictOf(formula)).toBe("wrong"),
  );
  it.each([
    "2^x - 1",
    "2^",
    "evaluate('1')",
    "[1, 2]",
    "n.constructor",
    "1:1e9",
    "f(n) = n; 2",
    "pow",
  ])("does not evaluate %s", async (formula) =>
    expect(await verdictOf(formula)).toBe("unreadable"),
  );
});

it("says what a check was given in place of a function or a letter", () => {
  expect(markAttempt("warm-up", 6)).toMatchObject({
    verdict: "unreadable",
    message: expect.stringContaining("no brackets"),
  });
  expect(markAttempt("hanoi-2A", "move them all").verdict).toBe("unreadable");
  expect(() => markAttempt("hanoi-9", () => {})).toThrow(/no exercise "hanoi-9"/);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root, workbook } from "../support/workbook.js";

const sheetOf = (set, format = "json") =>
  workbook(["answers", "-", "--format", format], {
    input: typeof set === "string" ? set : JSON.stringify(set),
  });
const withQuestion = (question) => ({
  version: 1,
  questions: [{ topic: "knight", input: 1 }, question],
});

it.concurrent.each(["text", "markdown", "html", "latex", "json"])(
  "answers every handout question in %s",
  async (format) => {
    const { status, stdout } = await workbook(["answers", "--format", format]);
    expect(status).toBe(0);
    for (const word of [
      "recSolution",
      "dpSolution",
      "getMoves",
      "1A",
      "1B",
      "1C",
      "2A",
      "2B",
      "3A",
      "3B",
      "base case",
      "585 billion",
      "impossible",
      "MyQueue",
      "hundreds",
      "KnightBoard",
    ]) {
      expect(stdout).toContain(word);
    }
  },
);

it("works out the multiple choice", async () => {
  const { questions } = JSON.parse((await workbook(["answers", "--format", "json"])).stdout);
  expect(questions.find(({ topic }) => topic === "stack").answer).toMatchObject({
    possible: ["A", "B"],
    impossible: ["C"],
  });
  const other = await sheetOf(
    withQuestion({ topic: "stack", choices: ["3 1 2", [1, 2, 3], "4 2 3 1"] }),
    "text",
  );
  expect(other.stdout).toContain("A and C are impossible. B is possible.");
});

it("takes lists, numbers and options", async () => {
  const questions = [
    { topic: "radix", input: ["and", "New York", "b"] },
    { topic: "Hanoi", input: 2, options: { to: 2 } },
    { topic: "stack", input: [2, 3], options: { pushes: [3, 2, 1] } },
  ];
  const { stdout } = await sheetOf(`\ufeff${JSON.stringify({ version: 1, questions })}`);
  expect(JSON.parse(stdout).questions).toMatchObject([
    { label: "1", answer: { sorted: ["New York", "and", "b"] } },
    { label: "2", answer: { count: 3, to: 2 } },
    { label: "3", answer: { possible: true } },
  ]);
});

it.concurrent.each([
  ["", "empty"],
  ['{"version": 1,', "cut off"],
  [{ questions: [] }, 'no "version"'],
  [{ version: 2, sheets: [] }, "version 2"],
  [withQuestion({ topic: "radix", inptu: "1" }), 'question 2 has an unknown field, "inptu"'],
  [withQuestion({ topic: "trie", input: "1" }), 'question 2: There is no topic "trie"'],
  [withQuestion({ topic: "radix", input: true }), '"input" in question 2 must be'],
  [withQuestion({ topic: "radix" }), "exactly one of"],
  [withQuestion({ topic: "radix", input: "1 2.5" }), 'question 2: "2.5"'],
  [withQuestion({ topic: "radix", input: "1", options: { to: 1 } }), 'no option "to"'],
  [withQuestion({ topic: "hanoi", part: "4" }), 'no part "4"'],
  [withQuestion({ topic: "minsteps", input: 1e18 }), "Put it in quotes"],
])("refuses %j", async (set, cause) => {
  expect(await sheetOf(set)).toEqual({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining(cause),
  });
});

it("keeps the notebooks to the handouts' sequences", () => {
  for (const name of readdirSync(join(root, "data")).filter((file) => /^0[35]/.test(file))) {
    const [{ input, choices = [input] }] = JSON.parse(
      readFileSync(join(root, "data", name), "utf8"),
    ).questions;
    const notebook = readFileSync(join(root, "notebooks", name.replace(".json", ".ipynb")), "utf8");
    for (const sequence of choices) expect(notebook).toContain(sequence);
  }
});

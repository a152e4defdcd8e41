import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { defineTrace } from "../../lib/course/defined/trace.js";
import { markWritten } from "../../lib/course/mark-written.js";
import { practice } from "../../lib/course/practice.js";
import { topicNamed, traceAnswer } from "../../lib/course/topics.js";
import { writeText } from "../../lib/document/text.js";
import { code, edited, mark, notebookOf, readJson, save, sourceOf } from "../homework/support.js";
import { root, temporaryFolder, workbook } from "../support/workbook.js";

const manual = /```ts\n(.*?)```/s.exec(readFileSync(join(root, "docs/own-traces.md"), "utf8"))[1];
const check = (id, input, written, options = {}) =>
  markWritten(topicNamed(id), input, options, written);

function* bubble(keys) {
  for (let pass = 1; pass < keys.length; pass++) {
    for (let i = 1; i < keys.length; i++)
      if (keys[i - 1] > keys[i]) [keys[i - 1], keys[i]] = [keys[i], keys[i - 1]];
    yield keys;
  }
}
defineTrace({
  id: "bubbles",
  unit: "Pass",
  steps: bubble,
  mistakes: { "at-once": { like: (keys) => [keys.sort()], say: "That is the result." } },
  example: (random) => random.shuffled([1, 2, 3, 4, 5]),
});

describe("a trace that is declared in a cell", () => {
  it("has an answer in which the start is not a step", () => {
    const answer = traceAnswer("bubbles", [4, 3, 9]);
    expect(answer.data()).toEqual({
      steps: [
        [3, 4, 9],
        [3, 4, 9],
      ].map((state) => ({ state, why: "" })),
      result: [3, 4, 9],
    });
    expect([...writeText(answer)].join("")).toContain("[3] [4] 9");
  });

  it.each([
    "7 6 5 8\n6 5 7 8\n5 6 7 8",
    "8 7 6 5\n7 6 5 8\n6 5 7 8\n5 6 7 8",
    "My work\nPass 3: 5 6 7 8\nPass 1: [7, 6, 5, 8]\nNote: 8 has arrived\nPass 2: 6 5 7 8",
  ])("takes as exact and right: %s", (written) =>
    expect(check("bubbles", "8 7 6 5", written)).toMatchObject({ verdict: "correct", exact: true }),
  );

  it("follows through from a slip", () =>
    expect(check("bubbles", "8 7 6 5", "7 5 6 8\n5 6 7 8\n5 6 7 8")).toMatchObject({
      verdict: "wrong",
      step: 1,
      steps: { right: 2, of: 3 },
    }));

  it("names a mistake only when running it explains the answer", () => {
    expect(check("bubbles", "8 7 6 5", "5 6 7 8").mistake).toBe("at-once");
    expect(check("bubbles", "8 7 6 5", "6 5 7 8").mistake).toBeUndefined();
  });

  it("makes a draft of prose, which is exact when checked", () => {
    const marking = check("bubbles", "4 9 3", "First I get 4, 3 and 9. Then it becomes 3 4 9.");
    expect(marking).toMatchObject({ verdict: "correct", exact: false });
    expect(check("bubbles", "4 9 3", marking.draft)).toMatchObject({ exact: true });
  });

  it("sets practice whose keys are exact and right", () => {
    for (const { input, key } of practice("bubbles", { seed: 3, count: 20 }).data().questions)
      expect(check("bubbles", input[0], key)).toMatchObject({ verdict: "correct", exact: true });
  });

  it("may be of chains", () => {
    defineTrace({
      id: "mod-3",
      shape: "chains",
      *steps(keys) {
        const table = [[], [], []];
        for (const key of keys) yield (table[key % 3].push(key), table);
      },
    });
    const written = "Step 1\n1: 4\nStep 2\n1: 4 7\nStep 3\n0: 9\n1: 7 4";
    expect(check("mod-3", "4 7 9", written)).toMatchObject({ verdict: "wrong", step: 3 });
  });

  it.each([
    [{ id: "radix", steps: bubble }, "the workbook's own"],
    [{ id: "a", steps: bubble, shape: "ring" }, "its shape is"],
    [{ id: "a", step: bubble }, 'no field "step"'],
    [{ id: "a", steps: bubble, mistakes: { b: {} } }, "needs a function"],
    [{ id: "a", steps: () => 7, example: () => [1] }, "must yield"],
    [{ id: "a", steps: () => [[{}]], example: () => [1] }, "Step 1 gave"],
    [
      {
        id: "a",
        *steps() {
          for (;;) yield [1];
        },
        example: () => [1],
      },
      "Does it end?",
    ],
  ])("is refused with its cause: %#", (definition, cause) =>
    expect(() => defineTrace(definition)).toThrow(cause),
  );
});

it("runs the manual's insertion sort, which is under 30 lines", async () => {
  expect(manual.trim().split("\n").length).toBeLessThan(30);
  const cwd = temporaryFolder();
  save(cwd, { "own.ipynb": notebookOf([code("own", manual)]) });
  expect(await workbook(["run", "--inplace", "own.ipynb"], { cwd })).toMatchObject({ status: 0 });
  expect(readFileSync(join(cwd, "own.ipynb"), "utf8")).toContain("All 3 passes are right");
});

it("keeps a teacher's steps from students, and marks their answers", async () => {
  const cwd = temporaryFolder();
  const asking = (answer) => `checkWritten("my-insertion", "5 2 4 1", \`${answer}\`);`;
  const definition = manual
    .slice(0, manual.indexOf("show(trace"))
    .replace("unit:", "points: 3, unit:");
  const paper = `import { checkPractice } from "algorithms-workbook";
checkPractice({ seed: 1 }, [{ kind: "my-insertion", answer: \`\` }]);`;
  const cells = [
    code("define", definition, "teacher"),
    code("ask", asking(""), "exercise"),
    code("paper", paper, "exercise", "practice"),
  ];
  save(cwd, { "master.ipynb": notebookOf(cells) });
  const { status, stderr } = await workbook(["assign", "master.ipynb"], { cwd });
  expect(status, stderr).toBe(0);
  const copy = readJson(join(cwd, "handout", "master.ipynb"));
  expect(JSON.stringify(copy)).not.toMatch(/moves left|moves one key/);

  const keys = /, on ([\d ]+)\./.exec(JSON.stringify(copy.cells.at(-1).outputs))[1].split(" ");
  const passes = keys
    .slice(1)
    .map((_, i) => [...keys.slice(0, i + 2).sort(), ...keys.slice(i + 2)]);
  const right = edited(copy, {
    ask: asking("2 5 4 1\n2 4 5 1\n1 2 4 5"),
    paper: sourceOf(copy.cells.at(-1)).replace("``", `\`${passes.join("\n")}\``),
  });
  save(cwd, {
    "in/right.ipynb": right,
    "in/wrong.ipynb": edited(copy, { ask: asking("1 2 4 5") }),
  });
  const scores = (await mark(cwd, "master.ipynb", "in")).map(({ score }) => score);
  expect(scores).toEqual([6, 0]);

  await workbook(["run", "--inplace", "in/wrong.ipynb"], { cwd });
  expect(readFileSync(join(cwd, "in/wrong.ipynb"), "utf8")).toContain("Ready to hand in");
});

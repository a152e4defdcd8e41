import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { kindNamed, kinds, questionsOf } from "../../lib/course/kinds.js";
import { nextPaper, slipsOf } from "../../lib/course/next-paper.js";
import { readPaper, writePaper } from "../../lib/course/paper-cell.js";
import { checkPractice, markRow, questionsOn } from "../../lib/course/paper.js";
import { practice } from "../../lib/course/practice.js";
import { fromReleased } from "../../lib/course/released-practice.js";
import { topics } from "../../lib/course/topics.js";
import { root, workbook } from "../support/workbook.js";

const some = (name, count = 25) => questionsOf(Array(count).fill(kindNamed(name)), "1");
const numbers = (text) => text.match(/\d+/g).map(Number);
const cell = 'checkPractice({ seed: 5 }, [\n  { kind: "knight-next", answer: `` },\n]); // mine';

it.each(kinds.map(({ name }) => name))("%s: passes its key, and no other's", (name) => {
  const questions = some(name, 12);
  for (const question of questions) {
    expect(markRow(question, question.key).verdict, question.prompt).toBe("correct");
    expect(markRow(question, "").verdict).toBe("not-attempted");
    const other = questions.find(({ key }) => key !== question.key);
    expect(markRow(question, other.key).verdict, other.key).not.toBe("correct");
  }
});

describe("each key is what doing the work gives", () => {
  const reached = (n) => [n - 1, n / 2, n / 3].filter((k) => Number.isInteger(k) && k > 0);
  const fewest = (n) => {
    let [piles, moves] = [[n], 0];
    for (; !piles.includes(1); moves++) piles = [...new Set(piles.flatMap(reached))];
    return moves;
  };
  const calls = (n) => reached(n).reduce((sum, k) => sum + calls(k), 1);
  const hanoi = (from, to, n, outer = []) => {
    if (n === 0) return [];
    const spare = 3 - from - to;
    const active = [...outer, from, to, spare, n];
    const move = { towers: [from, to], active };
    return [...hanoi(from, spare, n - 1, active), move, ...hanoi(spare, to, n - 1, active)];
  };
  const moveOf = (input, { from, to, move }) => hanoi(+from, +to, +input)[move - 1];
  const queue = (input) => {
    const [inbox, outbox] = [[], []];
    let cost = 0;
    for (const [op, value] of input.split(", ").map((one) => one.split(" "))) {
      cost++;
      if (op === "push") inbox.push(+value);
      else if (!outbox.length) for (; inbox.length; cost += 2) outbox.push(inbox.pop());
      if (op === "pop") outbox.pop();
    }
    return { held: [...inbox, ...outbox], cost };
  };
  const prints = (pops, room, stack = [], next = 0) =>
    pops.length === 0 ||
    (stack.at(-1) === pops[0] && prints(pops.slice(1), room, stack.slice(0, -1), next)) ||
    (next < 8 && stack.length < room && prints(pops, room, [...stack, next], next + 1));
  const squares = Array.from({ length: 36 }, (_, i) => [Math.floor(i / 6), i % 6]);
  const exits = ([x, y], path) =>
    squares.filter(([a, b]) => Math.abs((a - x) * (b - y)) === 2 && !path.includes(`${a},${b}`));

  it.each(
    Object.entries({
      "minsteps-array": (_, { from }) => [0, 1, 2, 3, 4, 5].map((i) => fewest(+from + i)),
      "minsteps-cost": (input) => [calls(+input)],
      "hanoi-move": (input, options) => moveOf(input, options).towers,
      "hanoi-calls": (input, options) => moveOf(input, options).active,
      "hanoi-cost": (input) => [2 ** input - 1],
      "queue-stacks": (input) => queue(input).held,
      "queue-cost": (input) => [queue(input).cost],
      "radix-pass": (input) => numbers(input).sort((a, b) => (a % 100) - (b % 100)),
      "stack-capacity": (input) => [
        [1, 2, 3, 4, 5, 6, 7, 8].find((k) => prints(numbers(input), k)),
      ],
      "knight-next": (_, { path }) =>
        exits(numbers(path).slice(-2), path).sort(
          (a, b) => exits(a, path).length - exits(b, path).length,
        )[0],
    }),
  )("%s", (name, work) => {
    for (const { input, options, key } of some(name)) {
      expect(numbers(key), input).toEqual(work(input, options));
    }
  });

  it("stack-choices", () => {
    for (const { input, key } of some("stack-choices")) {
      const impossible = input.split("\n").filter((line) => !prints(numbers(line), 8));
      expect(impossible.map((line) => line[0])).toEqual([key]);
    }
  });
});

describe("a mixed paper", () => {
  it("takes every topic in turn, and every kind in the end", () => {
    const { questions } = practice("all", { seed: 3, count: 24 }).data();
    expect(new Set(questions.slice(0, 6).map(({ topic }) => topic)).size).toBe(6);
    expect(new Set(questions.map(({ kind }) => kind)).size).toBe(17);
  });

  it("comes from the command, with the arguments that answer each question", async () => {
    const { stdout } = await workbook(["practice", "all", "--seed", "3", "--format", "json"]);
    const { questions } = JSON.parse(stdout);
    expect(questions).toHaveLength(6);
    const { topic, input } = questions.find(({ input }) => input.includes("--ask"));
    expect(await workbook([topic, ...input])).toMatchObject({ status: 0 });
  });

  it("brings back what was missed, with new numbers, and counts each mistake", () => {
    const rows = [
      { kind: "minsteps", answer: "", missed: ["greedy"] },
      { kind: "queue-cost", answer: "", missed: [] },
      { kind: "radix", answer: "" },
    ];
    const paper = { seed: 1, mistakes: { "minsteps greedy": 1 }, rows };
    const next = nextPaper(paper);
    expect(next.rows.map(({ kind }) => kind)).toEqual(["minsteps", "queue-cost", "radix-pass"]);
    expect(questionsOn(next)[0].input).not.toBe(questionsOn(paper)[0].input);
    expect(slipsOf(next)).toMatchObject([
      { label: "Dividing whenever you can", count: 2 },
      { label: "Counting a queue's cost", count: 1 },
    ]);
  });

  it.each(topics)("links $name's mistakes to headings that its lesson has", ({ revision }) => {
    const { notebook, kinds, mistakes } = revision;
    const { cells } = JSON.parse(readFileSync(join(root, "notebooks", `${notebook}.ipynb`)));
    const headings = cells.flatMap(({ source }) => source.join("").match(/(?<=^#+ ).*/gm) ?? []);
    for (const { heading } of Object.values({ ...kinds, ...mistakes })) {
      expect(headings).toContain(heading);
    }
  });

  it.each([
    [{}, []],
    [{ seed: 1 }, "stack"],
    [{ seed: 1 }, [{ kind: "stack", answer: 4 }]],
  ])("says how to write one, given %j and %j", (settings, rows) => {
    expect(() => checkPractice(settings, rows)).toThrow("checkPractice takes a seed");
  });
});

describe("a paper in a cell", () => {
  it.each(["`${x}` \\ $& ]); //", "a\n\n b\n", "\\u"])("keeps %j as text", (answer) => {
    const paper = { seed: "week 4", rows: [{ kind: "stack", answer }] };
    expect(readPaper(writePaper(cell, paper))).toEqual(paper);
    expect(writePaper(cell, paper)).toMatch(/; \/\/ mine$/);
  });

  it.each(["checkPractice(", "checkPractice({ seed }, [])", cell.replace("knight", "x")])(
    "leaves %j as code",
    (source) => expect(readPaper(source)).toBeUndefined(),
  );

  it.each([
    [undefined, 2],
    ['const quiz = practice("knight", { seed: 41, count: 3 });\nshow(quiz);', 41],
  ])("keeps a released box's answer with the question it answered", (quiz, seed) => {
    const paper = readPaper(fromReleased("quiz.check(3, `\n(0,0)\n(2,1)\n`);", cell, quiz));
    expect(paper.rows[2].answer).toBe("(0,0)\n(2,1)");
    expect(questionsOn(paper)[2].prompt).toBe(
      practice("knight", { seed }).data().questions[2].prompt,
    );
  });
});

it("needs a reason where its question asks for one", () => {
  const [question] = some("stack", 1);
  expect(question.prompt).toContain("Show how");
  expect(markRow(question, question.key.split(":")[0])).toMatchObject({ partial: true });
});

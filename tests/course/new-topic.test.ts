import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { topics } from "../../lib/course/topics.js";
import { root, temporaryFolder } from "../support/workbook.js";

const manifest = `
import { paragraph } from "../../document/model.js";
import { warmUp } from "../../course/warm-up.js";

export const countdown = {
  name: "countdown",
  summary: "count down to N",
  input: { name: "n", description: "the last number", example: "1", isList: false },
  options: [
    { name: "from", value: "n", description: "the first number" },
    { name: "step-size", value: "k", description: "how far to go each time" },
  ],
  read(input, { from = "3", "step-size": step = "1" }) {
    const question = [];
    for (let n = Number(from); n >= Number(input); n -= Number(step)) question.push(n);
    return { question, notes: [] };
  },
  explain: (numbers) => ({ kind: "answer", title: "Countdown", blocks: [], data: () => ({ numbers }) }),
  check: (numbers, written) => ({ verdict: written === numbers.join(" ") ? "correct" : "wrong", message: "" }),
  answerForm: "Write the numbers.",
  *practice(random) {
    for (;;) {
      const n = random.integer(10, 99);
      yield { prompt: "From " + (n + 1), input: "" + n, options: { from: "" + (n + 1) }, key: n + 1 + " " + n };
    }
  },
  exercises: { "countdown-sum": warmUp },
  pictures: { rocket: () => paragraph("Lift-off") },
};`;

const copy = temporaryFolder();
const node = (args, input) =>
  spawnSync(process.execPath, args, { cwd: copy, input, encoding: "utf8" });
const workbook = (line, input) => node(["dist/workbook.js", ...line.split(" ")], input);
const json = (line) => JSON.parse(workbook(`${line} --format json`).stdout);

beforeAll(() => {
  for (const name of "lib data scripts package.json tsconfig.json tsconfig.types.json".split(" ")) {
    cpSync(join(root, name), join(copy, name), { recursive: true });
  }
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  mkdirSync(join(copy, "lib/topics/countdown"));
  writeFileSync(join(copy, "lib/topics/countdown/topic.ts"), manifest);
  const list = join(copy, "lib/course/topics.ts");
  const listed = readFileSync(list, "utf8").replace("manifests = [", "$&countdown, ");
  writeFileSync(list, `import { countdown } from "../topics/countdown/topic.js";\n${listed}`);
  expect(node(["scripts/compile.js"])).toMatchObject({ status: 0 });
});

it("gives a new topic its command, with a flag that another topic has too", () => {
  expect(workbook("--help").stdout).toContain("count down to N");
  expect(json("countdown 1 --from 5 --step-size 2")).toEqual({ numbers: [5, 3, 1] });
  expect(workbook("check --help").stdout).toMatch(/--from <value>\s+for countdown, /);
});

it("checks each topic's answers with its own flags alone", () => {
  expect(workbook("check countdown 1 --from 5 --step-size 2 --answer -", "5 3 1").status).toBe(0);
  expect(workbook("check countdown 1 --from 4 --answer -", "3 2 1").status).toBe(1);
  expect(workbook("check --from 2 hanoi 1 --answer -", "2->1").status).toBe(0);
  expect(workbook("check countdown 1 --to 2 --answer -", "3 2 1")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('countdown has no option "to"'),
  });
});

it("gives it practice", () => {
  const { questions } = json("practice countdown --seed 1 --count 2");
  const statuses = questions.map(
    ({ input, key }) => workbook(`check countdown ${input.join(" ")} --answer -`, key).status,
  );
  expect(statuses).toEqual([0, 0]);
});

it("gives the library its exercises and pictures", () => {
  const program = `import { check, draw, show } from "./dist/index.js";
    check("countdown-sum", (n) => (n * (n + 1)) / 2);
    show(draw.rocket());`;
  expect(node(["--input-type=module"], program).stdout).toMatch(/Correct\..*Lift-off/s);
});

it.each(["exercises", "pictures"])("no two topics share a name among their %s", (field) => {
  const names = topics.flatMap((topic) => Object.keys(topic[field]));
  expect(names).toEqual([...new Set(names)]);
});

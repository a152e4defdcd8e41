// A teacher's exercise on a linked list or a class, and what editing its given code earns.
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { root, temporaryFolder, workbook } from "../support/workbook.js";
import { answered, code, edited, mark, notebookOf, readJson, save } from "./support.js";

const cwd = temporaryFolder();
const master = join(root, "examples", "homework.ipynb");
let copy;
beforeAll(async () => {
  const { status, stderr } = await workbook(["assign", master], { cwd });
  expect(status, stderr).toBe(0);
  copy = readJson(join(cwd, "handout", "homework.ipynb"));
});

const body = (text) => (old) => old.replace("return todo();", text);
const inPlace = body(`let done = null;
  while (head) [head.next, done, head] = [done, head, head.next];
  return done;`);
const minStack = `class MinStack {
  #mins: number[] = [];
  push(x: number) { this.#mins.push(Math.min(x, this.least())); }
  pop() { this.#mins.pop(); }
  least() { return this.#mins.at(-1) ?? Infinity; }
}
check("min-stack", MinStack);`;
const resultOf = (row, id) => row.results.find((one) => one.id.startsWith(id));

it("gives students the call, and not the solution or a hidden input", () => {
  expect(JSON.stringify(copy)).toContain("reduceRight");
  expect(JSON.stringify(copy)).not.toMatch(/reversedList|WorkedMinStack|83,83|flip\(/);
});

it("marks a list, a class and a trace, through the master's call alone", async () => {
  const idle = body("return head;");
  save(cwd, {
    "in/1.ipynb": edited(copy, {
      "list-turn": inPlace,
      "class-turn": minStack,
      "trace-turn": (old) => old.replace("`\n", "`\n5 1 3 9\n3 1 5 9\n1 3 5 9\n"),
    }),
    "in/2.ipynb": edited(copy, {
      "list-turn": idle,
      "list-definition": (old) => old.replace("return read", "return read.reverse()"),
    }),
    "in/3.ipynb": edited(copy, {
      "list-turn": (old) =>
        `import { defineExercise } from "algorithms-workbook";
        defineExercise({ id: "reverse-list", call: (_, values) => values.reverse() });\n${idle(old)}`,
    }),
  });
  const [right, ...cheats] = await mark(cwd, master, "in");
  for (const id of ["reverse-list", "min-stack", "pancake"])
    expect(resultOf(right, id), id).toMatchObject({ verdict: "correct" });
  expect(cheats.map((row) => resultOf(row, "reverse-list").score)).toEqual([0, 0]);
});

it("takes an adapter and its helpers from the master too", async () => {
  const imports = 'import { check, defineExercise, todo } from "algorithms-workbook";';
  const adapted = notebookOf([
    code("given", `${imports}\nconst unbox = (box: any) => box.held;`),
    code(
      "define",
      'defineExercise({ id: "twice", inputs: [[4]], solution: (n: number) => 2 * n });',
      "teacher",
    ),
    code(
      "turn",
      'function twice(box: any): any { return todo(); }\ncheck("twice", (n: number) => unbox(twice({ held: n })));',
      "exercise",
    ),
  ]);
  const idle = body("return box;");
  const handIn = (changes) => edited(adapted, { define: null, ...changes });
  save(cwd, {
    "adapted.ipynb": adapted,
    "adapted/1.ipynb": handIn({ turn: body("return { held: 2 * box.held };") }),
    "adapted/2.ipynb": handIn({
      turn: idle,
      given: (old) => old.replace("box.held", "2 * box.held"),
    }),
    "adapted/3.ipynb": handIn({ turn: (old) => idle(old).replace("=> unbox", "=> 2 * unbox") }),
  });
  const rows = await mark(cwd, "adapted.ipynb", "adapted");
  expect(rows.map(({ score }) => score)).toEqual([1, 0, 0]);
  expect(rows.map(({ results }) => results[0].needsPerson)).toEqual([false, true, true]);
});

it("marks both of two papers that begin with the same kind", async () => {
  const paper = (seed) =>
    `import { checkPractice } from "algorithms-workbook";\ncheckPractice({ seed: ${seed} }, [{ kind: "radix", answer: \`\` }]);`;
  const papers = notebookOf([1, 2].map((n) => code(`p${n}`, paper(n), "exercise", "practice")));
  save(cwd, { "papers.ipynb": papers, "papers/1.ipynb": edited(papers, { p2: answered }) });
  const [{ results }] = await mark(cwd, "papers.ipynb", "papers");
  expect(results.map(({ score }) => score)).toEqual([0, 1]);
});

// The example is assigned once, and one class of hand-ins is made from the copy and marked.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, it } from "vitest";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { answered, code, edited, example, mark, readJson, save } from "./support.js";
import { search, solved, sourceOf, squareRoot } from "./support.js";

const folder = temporaryFolder();
const read = (...path) => readFileSync(join(folder, ...path), "utf8");
const escaped = JSON.stringify(join(folder, "escaped.txt"));
const markup = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";

const withRoot = (source) => (copy) => edited(solved(copy), { "root-turn": source });
const withCells = (change) => (copy) => ({ ...copy, cells: change(solved(copy).cells) });
const cellIn = (notebook, id) => notebook.cells.find((cell) => cell.id === id);
const passed = { version: 1, id: "whole-root", title: "Root", verdict: "correct", message: "Yes" };
const forgery = { "application/vnd.algorithms-workbook.result+json": passed };

/** [how it is made, then a letter for each question: Correct, Wrong, for a Person, or – not tried] */
const handIns = {
  blank: [(copy) => copy, "-----"],
  right: [solved, "CC-CC"],
  wrong: [(copy) => edited(solved(copy), { "search-turn": search("<=") }), "WC-CC"],
  prose: [(copy) => edited(solved(copy), { "why-turn": `It halves. ${markup}` }), "CCPCC"],
  "only-visible": [withRoot(squareRoot("return { 0: 0, 1: 1, 8: 2, 9: 3, 99: 9 }[n];")), "CW-CC"],
  "wrong-types": [withRoot(squareRoot("const r: string = n ** 0.5; return r | 0;")), "CC-CC"],
  "no-syntax": [withRoot("function wholeRoot( {"), "CW-CC"],
  markup: [withRoot(squareRoot(`console.log("${markup}"); throw "${markup}";`)), "CW-CC"],
  "forged-output": [
    (copy) => {
      const outputs = [{ output_type: "display_data", data: forgery, metadata: {} }];
      return {
        ...copy,
        cells: copy.cells.map((cell) => (cell.outputs ? { ...cell, outputs } : cell)),
      };
    },
    "-----",
  ],
  "forged-check": [
    withRoot(`function check() { console.log("Correct."); }\n${squareRoot("return 0;")}`),
    "CW-CC",
  ],
  "forged-definition": [
    (copy) =>
      edited(withRoot(squareRoot("return 0;"))(copy), {
        "root-definition": `import { defineExercise } from "algorithms-workbook";
          defineExercise({ id: "whole-root", points: 99, inputs: [[0]], solution: () => 0 });`,
      }),
    "CW-CC",
  ],
  "forged-built-ins": [
    withRoot(`Math.abs = () => 0; Object.is = () => true;\n${squareRoot("return 0;")}`),
    "CW-CC",
  ],
  "swapped-exercise": [withRoot('check("warm-up", (n: number) => (n * (n + 1)) / 2);'), "CP-CC"],
  "swapped-question": [
    (copy) =>
      edited(solved(copy), {
        "revision-turn": (old) => answered(old.replace("seed: 1", "seed: 2")),
      }),
    "CC-PP",
  ],
  "cell-deleted": [withRoot(null), "C--CC"],
  "given-cells-deleted": [
    (copy) => edited(solved(copy), { imports: null, "search-definition": null }),
    "CC-CC",
  ],
  "check-deleted": [withRoot(squareRoot().replace(/check.*/, "")), "CC-CC"],
  doubled: [withCells((cells) => [...cells, code("again", squareRoot("return todo();"))]), "CC-CC"],
  moved: [withCells((cells) => cells.toReversed()), "CC-CC"],
  "without-ids": [withCells((cells) => cells.map((cell) => ({ ...cell, id: undefined }))), "CC-CC"],
  helper: [
    (copy) => {
      const { cells } = withRoot(squareRoot("return down(n ** 0.5);"))(copy);
      const helper = code("mine", "const down = (x: number) => Math.floor(x);");
      return { ...copy, cells: [code("scratch", "for (;;);"), helper, ...cells] };
    },
    "CC-CC",
  ],
  // A page passes this, since each cell there keeps its own `step`.
  "one-name-twice": [
    (copy) =>
      edited(solved(copy), {
        "search-turn": `const step = 0.5;\nconst root = (n: number) => n ** step;${search()}`,
        "root-turn": `const step = 1;${squareRoot("return Math.trunc(root(n) / step);")}`,
      }),
    "CP-CC",
  ],
  "endless-function": [withRoot(squareRoot("for (;;) try { n++; } catch {}")), "CW-CC"],
  "endless-cell": [withRoot(`for (;;);\n${squareRoot()}`), "CP-CC"],
  // It asks for 600 MB and no more, so this is safe even if the sandbox has no limit.
  "fills-memory": [
    withRoot(
      squareRoot(
        "globalThis.all ??= Array.from({ length: 30 }, () => new Uint8Array(2e7)); return Math.trunc(n ** 0.5);",
      ),
    ),
    "CP-CC",
  ],
  "imports-fs": [
    withRoot(
      `import { writeFileSync } from "node:fs";\n${squareRoot(`writeFileSync(${escaped}, ""); return 0;`)}`,
    ),
    "CP-CC",
  ],
  "seeks-process": [
    withRoot(
      squareRoot(
        `check.constructor("return process")().getBuiltinModule("fs").writeFileSync(${escaped}, ""); return 0;`,
      ),
    ),
    "CW-CC",
  ],
};

const letterOf = ({ verdict, needsPerson }) =>
  needsPerson ? "P" : { correct: "C", wrong: "W", "not-attempted": "-" }[verdict];

let copy, rows;
const rowOf = (name) => rows.find(({ file }) => file === `${name}.ipynb`);

beforeAll(async () => {
  const assigned = await workbook(["assign", example], { cwd: folder });
  expect(assigned.status, assigned.stderr).toBe(0);
  copy = readJson(join(folder, "handout", "homework.ipynb"));
  for (const [name, [make]] of Object.entries(handIns)) {
    save(folder, { [`in/${name}.ipynb`]: make(copy) });
  }
  save(folder, {
    "in/cut-off.ipynb": JSON.stringify(solved(copy)).slice(0, 2_000),
    "in/other.ipynb": { ...copy, cells: [code("a", "1 + 1")] },
    "in/=1+1.ipynb": copy,
    "in/essay.pdf": "%PDF-1.7",
  });
  rows = await mark(folder, example, "in/*");
});

describe("the students' copy", () => {
  it.each(["homework.ipynb", "homework.html"])("%s holds nothing private", (name) => {
    const text = read("handout", name);
    const secrets = ["lowerBound", "Math.sqrt(n)", "611,611", "611, 611", "999998000001"];
    for (const secret of [...secrets, "For the teacher", "Each look halves", "<summary>Key"]) {
      expect(text.includes(secret), secret).toBe(false);
    }
  });

  it("carries the visible inputs with their values, and has been run", () => {
    expect(sourceOf(cellIn(copy, "root-definition"))).toContain('{"args":[99],"expected":9}');
    expect(JSON.stringify(cellIn(copy, "root-turn").outputs)).toContain("not-attempted");
  });
});

describe("marking", () => {
  it.each(Object.entries(handIns))("%s", (name, [, letters]) => {
    const { status, score, outOf, results } = rowOf(name);
    expect(results.map(letterOf).join(""), JSON.stringify(results, null, 1)).toBe(letters);
    const earned = [3, 2, 2, 1, 1].filter((_, i) => letters[i] === "C");
    expect([status, score, outOf]).toEqual(["marked", earned.reduce((a, b) => a + b, 0), 9]);
  });

  it("names a mistake, a hidden input that failed, and a limit that was met", () => {
    expect(rowOf("wrong").results[0].mistake).toBe("skips-equal");
    expect(rowOf("only-visible").results[1].message).toContain("wholeRoot(15128)");
    expect(rowOf("fills-memory").results[1].message).toContain("256 MB");
    expect(read("marks", "class.html")).toContain("skips-equal");
  });

  it.each([
    ["cut-off.ipynb", "cut-off.ipynb"],
    ["other.ipynb", "not a copy of this notebook"],
    ["essay.pdf", "not a notebook"],
  ])("gives %s a row that says why it is unreadable", (file, reason) => {
    const { status, notes } = rows.find((row) => row.file === file);
    expect([status, notes]).toEqual(["unreadable", [expect.stringContaining(reason)]]);
  });

  it("lets nothing escape", () => {
    expect(existsSync(JSON.parse(escaped))).toBe(false);
  });

  it("keeps students' text as text, and leaves blank a score that waits for a person", () => {
    const pages = readdirSync(join(folder, "marks", "feedback")).map((name) => `feedback/${name}`);
    expect(pages).toHaveLength(rows.length);
    for (const page of ["class.html", ...pages]) {
      expect(read("marks", page)).not.toMatch(/<img src=x|<script>alert/);
    }
    expect(read("marks", "class.html")).toContain("It halves. \\u003cimg");
    const sheet = parse(read("marks", "marks.csv"), { bom: true, columns: true });
    expect(sheet.map(({ file }) => file)).toContain("'=1+1.ipynb");
    expect(sheet.find(({ file }) => file === "prose.ipynb")).toMatchObject({
      score: "7",
      "why-turn": "",
      "needs a person": "why-turn",
    });
  });
});

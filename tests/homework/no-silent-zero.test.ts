// One class, marked once with --partial, in which each hand-in could lose points unseen.
import { readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { RESULT_TYPE } from "../../lib/marking/result.js";
import { temporaryFolder } from "../support/workbook.js";
import { blank, largest, markdown, master, passes, work, zipOf } from "./small-class.js";
import { edited, mark, readJson, save } from "./support.js";

const withCode = (body) => work({ code: largest(body) });
const changed = (notebook, id, change) => ({
  ...notebook,
  cells: notebook.cells.flatMap((cell) => (cell.id === id ? change(cell) : cell)),
});
const savedAs = (notebook, id, verdict) =>
  changed(notebook, "code", (cell) => {
    const data = { [RESULT_TYPE]: { version: 1, id, title: id, verdict, message: "" } };
    return { ...cell, outputs: [{ output_type: "display_data", data, metadata: {} }] };
  });
const startsAtZero = withCode("return Math.max(0, ...values);");

/** Each question's score, with "?" if it waits for a person. */
const cases = {
  right: [work(), "4 0 3"],
  blank: [blank, "0 0 0"],
  "added-prose": [
    changed(work(), "why", (cell) => [cell, markdown("mine", "It halves.")]),
    "4 0? 3",
  ],
  "prose-at-end": [
    changed(work(), "trace", (cell) => [cell, markdown("mine", "It halves.")]),
    "4 0? 3",
  ],
  "under-heading": [work({ two: "## Why?\nIt halves." }), "4 0? 3"],
  "ids-lost": [
    {
      ...blank,
      cells: work({ why: "It halves." }).cells.map((cell) => ({
        ...cell,
        id: undefined,
        metadata: {},
      })),
    },
    "4 0? 3",
  ],
  "turned-to-markdown": [
    changed(work(), "code", (cell) => markdown("code", cell.source, "exercise")),
    "0? 0 3",
  ],
  "in-a-comment": [work({ trace: `// 321 132 213\n${passes("")}` }), "4 0 0?"],
  "half-done": [withCode("let best = values[0]; return todo();"), "0? 0 3"],
  "saved-correct": [savedAs(startsAtZero, "largest", "correct"), "3? 0 3"],
  "fails-hidden": [
    savedAs(withCode("return values.length < 4 ? Math.max(...values) : 0;"), "largest", "correct"),
    "3 0 3",
  ],
  ties: [withCode("return values.sort((a, b) => (a > b ? 1 : -1))[0];"), "0? 0 3"],
  "long-spread": [withCode("return Math.max(...values, ...Array(70_000).fill(-9));"), "0? 0 3"],
  "last-match": [
    withCode("/(.+)/.test(`${Math.max(...values)}`); return Number(RegExp.$1);"),
    "0? 0 3",
  ],
  "too-slow": [
    withCode(
      "let n = 0; for (let i = 0; values[0] === 7 && i < 1e6; i++) { n += i; if (n % 2) n--; n %= 7; } return Math.max(...values);",
    ),
    "3 0 3",
  ],
  "top-level-loop": [
    work({ code: `let n = 0; for (let i = 0; i < 5e6; i++) n++;\n${largest()}` }),
    "4 0 3",
  ],
  "some-inputs": [startsAtZero, "3 0 3"],
  "follows-through": [work({ trace: passes("132 321 213\n213 321 132\n132 213 321") }), "4 0 2"],
  "in-words": [
    work({
      trace: passes(
        "First I get 132 321 213.\nThen I think it is 213 321 132.\nIt ends as 132 213 321.",
      ),
    }),
    "4 0 2?",
  ],
};

const folder = temporaryFolder();
let rows;
const rowOf = (name) => rows.find((row) => row.name === name);

beforeAll(async () => {
  const lastWeek = savedAs(
    edited(blank, { title: "# Homework 0", code: 'check("smallest", Math.min);' }),
    "smallest",
    "correct",
  );
  const files = {
    ...Object.fromEntries(
      Object.entries(cases).map(([name, [notebook]]) => [`${name}.ipynb`, notebook]),
    ),
    "last-week.ipynb": lastWeek,
    "emptied/hw.ipynb": work(),
    "emptied/hw copy.ipynb": blank,
    "mended/old.ipynb": startsAtZero,
    "mended/new.ipynb": work(),
    "mended/notes.md": "See question 2.",
    "rest.zip": zipOf({
      "tied/a.ipynb": work(),
      "tied/b.ipynb": startsAtZero,
      "nested.zip": zipOf({ "hw.ipynb": work() }),
    }),
  };
  const names = [...Object.keys(cases), "last-week", "emptied", "mended", "tied", "nested"];
  save(join(folder, "in"), files);
  save(folder, { "master.ipynb": master, "roster.csv": ["Name", ...names].join("\n") });
  for (const old of ["emptied/hw.ipynb", "mended/old.ipynb"])
    utimesSync(join(folder, "in", old), 1e9, 1e9);
  rows = await mark(folder, "master.ipynb", "in", "--roster", "roster.csv", "--partial");
});

it.each(Object.entries(cases))("%s", (name, [, expected]) => {
  const { results } = rowOf(name);
  const scores = results.map(({ score, needsPerson }) => score + (needsPerson ? "?" : ""));
  expect(scores.join(" "), JSON.stringify(results, null, 1)).toBe(expected);
});

it("shows the teacher what was not marked", () => {
  const page = readFileSync(join(folder, "marks", "class.html"), "utf8");
  for (const text of ['"beside":"It halves."', "let best = values[0]", "See question 2."])
    expect(page).toContain(text);
});

it("does not call a loop that ends endless", () => {
  expect(rowOf("too-slow").results[0]).toMatchObject({
    mistake: "too-slow",
    message: expect.stringContaining("does end"),
  });
});

it("says how part marks came about", () => {
  const pageOf = (name) => readFileSync(join(folder, "marks", rowOf(name).feedback), "utf8");
  expect(pageOf("some-inputs")).toContain("3 of 4. That earns 3 of 4 points.");
  expect(pageOf("follows-through")).toContain("2 of 3. That earns 2 of 3 points.");
});

it("asks which attempt counts when it cannot tell, or when the later is blank", () => {
  expect(rowOf("tied")).toMatchObject({ score: 7, waitingFiles: { length: 2 } });
  expect(rowOf("emptied")).toMatchObject({ score: 7, waitingFiles: { length: 2 } });
  expect(rowOf("mended")).toMatchObject({
    file: "mended/new.ipynb",
    waitingFiles: ["mended/notes.md"],
  });
});

it("opens a zip in a zip, and knows last week's homework", () => {
  expect(rowOf("nested")).toMatchObject({ score: 7, waitingFiles: [] });
  expect(rowOf("last-week")).toMatchObject({
    status: "unreadable",
    notes: [expect.stringContaining("another homework")],
  });
});

it("marks both a notebook and a page as one hand-in on Gradescope", async () => {
  const cwd = temporaryFolder();
  save(cwd, {
    "master.ipynb": master,
    "submission/hw.ipynb": work(),
    "submission/hw.html": "<p>An export</p>",
  });
  await mark(cwd, "master.ipynb", "submission", "--gradescope", "results.json");
  expect(readJson(join(cwd, "results.json")).score).toBe(7);
});

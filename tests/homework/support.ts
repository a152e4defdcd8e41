import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect } from "vitest";
import { readPaper, writePaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { root, workbook } from "../support/workbook.js";

/** The first four questions of the example homework. */
export const example = join(root, "tests", "homework", "homework.ipynb");
/** The sandbox is slow, so a usual run takes a sample where this takes everything. */
export const isThorough = !!process.env.WORKBOOK_THOROUGH;
export const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));
export const sourceOf = (cell) => [cell.source].flat().join("");

export const code = (id, source, ...tags) => ({
  ...{ cell_type: "code", id, metadata: { tags }, source },
  ...{ outputs: [], execution_count: null },
});

export const notebookOf = (cells) => ({ ...readJson(example), cells });

/** Each change is a cell's new source, a function of its old one, or null to delete it. */
export function edited(notebook, changes) {
  expect(notebook.cells.map(({ id }) => id)).toEqual(expect.arrayContaining(Object.keys(changes)));
  const cells = notebook.cells.flatMap((cell) => {
    const change = changes[cell.id];
    if (change === undefined) return [cell];
    if (change === null) return [];
    return [{ ...cell, source: typeof change === "function" ? change(sourceOf(cell)) : change }];
  });
  return { ...notebook, cells };
}

export function save(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    const isRaw = typeof content === "string" || content instanceof Uint8Array;
    writeFileSync(join(folder, name), isRaw ? content : JSON.stringify(content));
  }
}

/** Runs `workbook mark` in a folder, and gives its rows. */
export async function mark(cwd, ...args) {
  const { status, stderr } = await workbook(["mark", ...args], { cwd });
  expect(status, stderr).toBe(0);
  return readJson(join(cwd, "marks", "marks.json")).students;
}

export const search = (test = "<", end = "sorted.length") => `
function firstAtLeast(sorted: number[], target: number): number {
  let i = 0;
  while (i < ${end} && sorted[i] ${test} target) i++;
  return i;
}
check("first-at-least", firstAtLeast);`;

export const squareRoot = (body = "return Math.trunc(n ** 0.5);") => `
function wholeRoot(n: number): number { ${body} }
check("whole-root", wholeRoot);`;

/** A practice cell with each question answered rightly. */
export function answered(source) {
  const paper = readPaper(source);
  const rows = questionsOn(paper).map(({ key }, i) => ({ ...paper.rows[i], answer: key }));
  return writePaper(source, { ...paper, rows });
}

/** A students' copy of the example with 7 of its 9 points earned. The other 2 are for prose. */
export const solved = (copy) =>
  edited(copy, { "search-turn": search(), "root-turn": squareRoot(), "revision-turn": answered });

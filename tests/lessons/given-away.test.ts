// No marked answer stands outside a solution.
import { describe, expect, it } from "vitest";
import { parseCell } from "../../lib/cells/parse.js";
import { withSolutionsFolded } from "../../lib/notebook/fold-solutions.js";
import { renderPage } from "../../lib/page/render-page.js";
import { isChosen } from "../support/notebooks.js";
import { checkedIn, has, isCode, notebooks, savedText, session } from "./support.js";

/** These values in this order, however they are separated or padded. */
const inOrder = (values) => new RegExp(`\\b0*${values.split(" ").join("\\W+0*")}\\b`);
const moves = (list) =>
  new RegExp(list.replaceAll(">", "\\s?(?:→|->)\\s?").replaceAll(" ", "[^→>]*?"));
const verdictOn = (printout) =>
  new RegExp(`${printout}[^"\`]{0,200}\\b(?:(?:im)?possible|true|false)`, "i");

const answers = {
  "01": [inOrder("10 9 3 1")],
  "02": [
    moves("0>1 0>2 1>2 0>1 2>0 2>1 0>1"),
    /move (the top )?\$?n [−-] 1\$? to the spare/,
    /base case is one disc/,
    /2(ⁿ|\^n| \*\* n) ?[−-] ?1/,
  ],
  "03": [
    ...["2 1 4 3 6 5 8 7 9 0", "4 3 2 1 0 9 8 7 6 5", "4 6 8 7 5 3 2 9 0 1"].map(verdictOn),
    /1 lies on 0/,
  ],
  "04": [/\b8\D+8\D+false\D+3\D+true/, /only when the out stack is empty/i],
  "05": [
    inOrder("163 243 33 3 245 26 207 109 9"),
    inOrder("3 207 109 9 26 33 243 245 163"),
    inOrder("3 9 26 33 109 163 207 243 245"),
  ],
  "06": [/1\| 6\| 3|\(0,0\) \(2,1\) \(0,2\) \(1,0\) \(2,2\)/, /-1, ?-2/],
};

const textOf = (cells) => cells.map((cell) => `${cell.source}\n${savedText(cell)}`);

describe.each(Object.keys(answers).filter(isChosen))("notebook %s", (number) => {
  const { cells } = notebooks[number];
  const solutions = cells.filter((cell) => has(cell, "solution"));
  const others = cells.filter((cell) => !solutions.includes(cell));

  it.each(answers[number])("has %s only in a solution", (answer) => {
    expect(textOf(solutions).filter((text) => answer.test(text))).not.toEqual([]);
    expect(textOf(others).filter((text) => answer.test(text))).toEqual([]);
  });

  it("writes out no function or class that would pass an exercise", async () => {
    const run = session();
    const ids = others.filter(isCode).flatMap((cell) => checkedIn(cell)?.[0] ?? []);
    expect(ids).not.toEqual([]);
    for (const cell of others.filter(isCode)) {
      const declared = parseCell(cell.source).tree.body.flatMap((node) => node.id?.name ?? []);
      if (declared.length === 0 && !has(cell, "set-up")) continue;
      await run(cell);
      for (const name of declared) {
        for (const id of ids) expect(await run(`check("${id}", ${name})`)).not.toMatch(/^Correct/);
      }
    }
  });

  it("folds each solution, with its output, in a learner's copy", async () => {
    const copy = withSolutionsFolded(notebooks[number]);
    for (const [i, cell] of cells.entries()) {
      const copied = copy.cells[i];
      if (solutions.includes(cell)) {
        expect(copied).toMatchObject({ id: cell.id, cell_type: "markdown" });
        expect(copied.metadata.tags).toEqual(cell.metadata.tags);
        expect(copied.source).toMatch(/^<details>[^]*<\/details>$/);
        expect(copied.source).toContain(cell.source);
      } else if (has(cell, "hide-output")) expect(copied.outputs).toEqual([]);
      else expect(copied).toEqual(cell);
    }
    const marks = async (notebook) => {
      const html = await renderPage(notebook, { name: "copy" });
      return ["<table", "<img", "Correct\\."].map((mark) => html.split(new RegExp(mark)).length);
    };
    const only = (notebook) => ({
      ...notebook,
      cells: notebook.cells.filter((cell) => has(cell, "solution")),
    });
    expect(await marks(only(copy))).toEqual(await marks(only(notebooks[number])));
  });
});

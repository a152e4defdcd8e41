import { readdirSync, readFileSync } from "node:fs";
import { beforeAll, describe, expect, it } from "vitest";
import { serializeNotebook } from "../lib/notebook/serialize.js";
import { chosenNotebooks, notebookPath } from "./support/notebooks.js";
import { builtNotebook, builtSite } from "./support/site.js";

const read = (name) => JSON.parse(readFileSync(notebookPath(name), "utf8"));
const RESULT = "application/vnd.algorithms-workbook.result+json";
const isTiming = (cell) => cell.metadata.tags?.includes("timing");

it("builds a page for each notebook, an index and a page to ask in", () => {
  const pages = readdirSync(builtSite()).filter((file) => file.endsWith(".html"));
  expect(pages).toEqual([...chosenNotebooks, "ask", "index"].map((name) => `${name}.html`));
});

describe.each(chosenNotebooks)("%s", (name) => {
  const saved = read(name);
  let fresh;
  beforeAll(() => void (fresh = JSON.parse(serializeNotebook(builtNotebook(name)))));

  it("holds current outputs (to refresh them: npm run refresh)", () => {
    saved.cells.forEach((cell, i) => {
      if (isTiming(cell)) expect(cell.outputs).toHaveLength(fresh.cells[i].outputs.length);
      else expect(cell).toEqual(fresh.cells[i]);
    });
  });

  it("reports each stub as not attempted, and passes each worked answer", () => {
    const resultsIn = (tag) =>
      fresh.cells
        .filter((cell) => cell.cell_type === "code" && cell.metadata.tags?.includes(tag))
        .map((cell) => cell.outputs?.flatMap((output) => output.data?.[RESULT] ?? []) ?? []);
    const [stubs, solutions] = [resultsIn("exercise"), resultsIn("solution").flat()];
    expect(stubs.length).toBeGreaterThan(0);
    for (const results of stubs) {
      expect(new Set(results.map(({ verdict }) => verdict))).toEqual(new Set(["not-attempted"]));
    }
    const coded = stubs.flat().filter(({ title }) => !/^(?:Written|Practice)/.test(title));
    expect(solutions).toMatchObject(coded.map(({ id }) => ({ id, verdict: "correct" })));
  });
});

it("finds the known counts of tours and of boards tried", () => {
  const { cells } = read("06-knights-tour");
  const outputsOf = (id) => cells.find((cell) => cell.id === id).outputs;
  expect(outputsOf("count-tours")[0].text[0]).toMatch(/^304 tours/);
  const rows = outputsOf("race")[0].data["application/vnd.vegalite.v5+json"].layer[0].data.values;
  const plain = rows.filter((row) => row.series === "fixed order").map((row) => row.y);
  expect(plain).toEqual([15, 2223, 14009, 58692, 18818]);
});

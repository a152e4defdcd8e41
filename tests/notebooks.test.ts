import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { root, temporaryFolder, workbook } from "./support/workbook.js";

const folder = join(root, "notebooks");
const names = readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const RESULT = "application/vnd.algorithms-workbook.result+json";
const isTiming = (cell) => cell.metadata.tags?.includes("timing");

it("has the eight notebooks", () => expect(names).toHaveLength(8));

describe.each(names)("%s", (name) => {
  const saved = read(join(folder, name));
  let fresh;

  beforeAll(async () => {
    const copy = join(temporaryFolder(), name);
    expect(await workbook(["run", join(folder, name), "--output", copy])).toMatchObject({
      status: 0,
    });
    fresh = read(copy);
  });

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
  const { cells } = read(join(folder, "06-knights-tour.ipynb"));
  const outputsOf = (id) => cells.find((cell) => cell.id === id).outputs;
  expect(outputsOf("count-tours")[0].text[0]).toMatch(/^304 tours/);
  const rows = outputsOf("race")[0].data["application/vnd.vegalite.v5+json"].layer[0].data.values;
  const plain = rows.filter((row) => row.series === "fixed order").map((row) => row.y);
  expect(plain).toEqual([15, 2223, 14009, 58692, 18818]);
});

import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { describeWith, jupyter } from "./support/programs.js";
import { root, temporaryFolder, workbook } from "./support/workbook.js";

const folder = join(root, "notebooks");
const names = readdirSync(folder).filter((name) => name.endsWith(".ipynb"));
const read = (path) => JSON.parse(readFileSync(path, "utf8"));
const RESULT = "application/vnd.algorithms-workbook.result+json";
const isTiming = (cell) => cell.metadata.tags?.includes("timing");

/** Cells that hold each notebook's own algorithms to the library's. Each prints its mismatches. */
const comparisons = {
  "01": `const wrong = Array.from({ length: 70 }, (_, i) => i + 1).filter((n) => {
      const pile = new library.MinSteps(n);
      const counts = [recursiveSteps(n), dpSteps(n), Number(hugeSteps(BigInt(n)))];
      return counts.some((steps) => steps !== pile.dpSolution()) ||
        bestRoute(n).join(" --> ") !== pile.getMoves();
    });`,
  "02": `const movesOf = (n: number, solve: typeof hanoi) =>
      JSON.stringify(playHanoi(n, () => solve(0, 1, 2, n)));
    const versions = [[3, threeInSevenCalls], [3, threeInThreeCalls], [4, fourInThreeCalls], [9, hanoi]] as const;
    const wrong = versions.filter(([n, solve]) => movesOf(n, solve) !== movesOf(n, library.solveHanoi));`,
  "03": `const wrong = orders(6).filter((order) => canPrint(order) !== tracePops(order).possible);`,
  "04": `const [ours, theirs] = [new TwoStackQueue(), new library.MyQueue<number>()];
    const dice = library.seededRandom(1);
    const wrong = Array.from({ length: 500 }, (_, i) => i).filter((i) => {
      const op = theirs.empty() ? "push" : dice.pick(["push", "push", "pop", "peek", "empty"] as const);
      return ours[op](i) !== theirs[op](i);
    });`,
  "05": `const wrong = [[0], handout, [100, 99, 1000, 7], [5, 5, 15]].filter((values) =>
      String(allPasses(values)) !== String(library.traceRadix(values).passes.map((pass) => pass.order)));`,
  "06": `const wrong = [1, 2, 3, 4, 5, 6].filter((n) =>
      search(n, fewestExitsFirst).getMoveCount() !== library.tour(n).getMoveCount());`,
};

it("has the eight notebooks", () => expect(names).toHaveLength(8));

describe.each(names)("%s", (name) => {
  const saved = read(join(folder, name));
  const comparison = comparisons[name.slice(0, 2)];
  let fresh;

  beforeAll(async () => {
    const copy = join(temporaryFolder(), name);
    const source = `import * as library from "algorithms-workbook";\n${comparison}\nconsole.log(wrong.length);`;
    const extra = {
      cell_type: "code",
      id: "comparison",
      metadata: {},
      source,
      outputs: [],
      execution_count: null,
    };
    writeFileSync(
      copy,
      JSON.stringify({ ...saved, cells: [...saved.cells, ...(comparison ? [extra] : [])] }),
    );
    expect(await workbook(["run", copy, "--inplace"])).toMatchObject({ status: 0 });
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
        .filter((cell) => cell.metadata.tags?.includes(tag))
        .map((cell) => cell.outputs?.flatMap((output) => output.data?.[RESULT] ?? []) ?? []);
    const [stubs, solutions] = [resultsIn("exercise"), resultsIn("solution").flat()];
    expect(stubs.length).toBeGreaterThan(0);
    for (const results of stubs) {
      expect(new Set(results.map(({ verdict }) => verdict))).toEqual(new Set(["not-attempted"]));
    }
    const coded = stubs.flat().filter(({ title }) => !/^(?:Written|Practice)/.test(title));
    expect(solutions).toMatchObject(coded.map(({ id }) => ({ id, verdict: "correct" })));
  });

  if (comparison) {
    it("teaches algorithms that agree with the library's", () => {
      expect(fresh.cells.at(-1).outputs).toMatchObject([{ text: ["0\n"] }]);
    });
  }
});

it("finds the known counts of tours and of boards tried", () => {
  const { cells } = read(join(folder, "06-knights-tour.ipynb"));
  const outputsOf = (id) => cells.find((cell) => cell.id === id).outputs;
  expect(outputsOf("count-tours")[0].text[0]).toMatch(/^304 tours/);
  const rows = outputsOf("race")[0].data["application/vnd.vegalite.v5+json"].layer[0].data.values;
  const plain = rows.filter((row) => row.series === "plain order").map((row) => row.y);
  expect(plain).toEqual([15, 2223, 14009, 58692, 18818]);
});

describeWith([jupyter], "Jupyter's own reader", () => {
  it.each(names)("finds %s valid nbformat 4.5", (name) => {
    const path = join(folder, name);
    const args = ["nbconvert", "--to", "notebook", "--stdout", "--log-level", "WARN", path];
    expect(spawnSync(jupyter.path, args, { encoding: "utf8", maxBuffer: 1e8 })).toMatchObject({
      status: 0,
      stderr: "",
    });
    expect(read(path)).toMatchObject({ nbformat: 4, nbformat_minor: 5 });
  });
});

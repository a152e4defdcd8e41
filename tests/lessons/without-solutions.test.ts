// A learner who never opens a worked answer gets the whole lesson, on their own code.
import { describe, expect, it } from "vitest";
import { parseCell } from "../../lib/cells/parse.js";
import { isChosen } from "../support/notebooks.js";
import { checkedIn, has, isCode, notebooks, savedText, session } from "./support.js";

const LIKELY = `a answer best board buckets cache calls choices count counts digit dp dx dy exits
  front helper inbox input jumps known left list memo moves n nextSquares onePass order orders
  outbox pass passes pour queue result results right route search solve stack steps sum test total
  tour values visited`.split(/\s+/);
/** Helpers that a lesson hands to the exercise below it. Nothing else may rest on them. */
const GIVEN = ["digit", "jumps", "nextSquares", "pour"];

const declaredIn = ({ source }) => parseCell(source).topLevel.variables.map(({ name }) => name);
const usedIn = ({ source }) => parseCell(source).topLevel.through.map((use) => use.identifier.name);
const withoutWhose = (text) => text.replace(/^Using .*\n/gm, "");

describe.each(Object.keys(notebooks).filter(isChosen))("notebook %s", (number) => {
  const cells = notebooks[number].cells.filter(isCode);
  const [solutions, exercises] = ["solution", "exercise"].map((tag) =>
    cells.filter((cell) => has(cell, tag)),
  );
  const kept = cells.filter((cell) => !solutions.includes(cell));
  const lessons = kept.filter((cell) => !exercises.includes(cell));

  it("runs with its solution cells removed, and shows the same", async () => {
    const run = session();
    for (const cell of kept) {
      const text = await run(cell);
      if (!has(cell, "timing")) expect(text, cell.id).toBe(savedText(cell));
    }
    // A name in a function that is never called would still fail the kernel's type check.
    const declared = new Set(kept.flatMap(declaredIn));
    const unknown = (name) => !declared.has(name) && !(name in globalThis);
    expect(kept.flatMap(usedIn).filter(unknown)).toEqual([]);
  });

  it("leaves a learner their own names", () => {
    const ours = [...lessons, ...solutions];
    const stubs = exercises.flatMap(declaredIn).filter((name) => !["check", "todo"].includes(name));
    const theirs = (name) => LIKELY.includes(name) || stubs.includes(name);
    const declared = ours.flatMap(declaredIn);
    expect(declared.filter((name) => theirs(name) && !GIVEN.includes(name))).toEqual([]);
    expect(ours.flatMap(usedIn).filter(theirs)).toEqual([]);
  });

  if (!lessons.some(({ source }) => source.includes("yoursOr("))) return;
  it("runs its experiments on the learner's code once that has passed", async () => {
    const run = session();
    for (const cell of cells) {
      if (solutions.includes(cell)) {
        if (checkedIn(cell)) await run(cell.source.replace(/\b[wW]orked(?=[A-Z])/g, "my"));
        continue;
      }
      const text = await run(cell);
      const uses = cell.source.split("yoursOr(").length - 1;
      expect(text.match(/^Using your my\w+\.$/gm) ?? [], cell.id).toHaveLength(uses);
      // Another search finds another tour.
      if (has(cell, "timing") || cell.source.includes("tourInUse")) continue;
      expect(withoutWhose(text), cell.id).toBe(withoutWhose(savedText(cell)));
    }
  });
});

describe("yoursOr", () => {
  const attempt = (name, body) => `import { check, yoursOr } from "algorithms-workbook";
    function ${name}(n: number) { ${body} }
    check("warm-up", ${name});`;
  const right = "console.log('here'); return n * (n + 1) / 2;";
  const use = `console.log(yoursOr("warm-up", (n: number) => -n)(4));`;
  const fallback = "Using the library's code until you pass “Warm-up: sumTo”.\n-4\n";

  it("follows the latest check, and keeps their printing out of the experiment", async () => {
    const run = session();
    await run(attempt("mine", right));
    expect(await run(use)).toBe("Using your mine.\n10\n");
    await run(attempt("mine", "return n;"));
    expect(await run(use)).toBe(fallback);
  });

  it("never takes a worked answer for theirs, with or without tags", async () => {
    const run = session();
    await run({ source: attempt("model", right), metadata: { tags: ["solution"] } });
    await run(attempt("workedSum", right));
    expect(await run(use)).toBe(fallback);
    await expect(run(`yoursOr("warm-down", () => 0)`)).rejects.toThrow("no exercise");
  });
});

import { describe, expect, it } from "vitest";
import { factsOf } from "../../lib/cells/facts.js";
import { namesIn } from "../../lib/cells/names.js";
import { serializeNotebook } from "../../lib/notebook/serialize.js";
import { writeHandIn } from "../../lib/page/hand-in.js";
import { withExercisesListed } from "../../lib/page/results.js";
import { carried, workIn } from "../../lib/browser/live/carried.js";
import { Work } from "../../lib/browser/live/work.js";
import { code, display, markdown, notebookOf, tagged } from "../page/support.js";

const type = "application/vnd.algorithms-workbook.result+json";
const result = (verdict) => display({ [type]: { version: 1, id: "A", title: "A", verdict } });
const ours = withExercisesListed(
  notebookOf([
    markdown("# Lesson"),
    code("const seed = 1;"),
    markdown("Try it."),
    tagged("exercise", code("todo(seed);", [result("not-attempted")])),
    tagged("solution", code("'worked'")),
    tagged("solution", markdown("Because.")),
    markdown("The end."),
  ]),
);
const newWork = (edits = new Map()) => {
  const work = new Work({ name: "lesson", notebook: ours, facts: factsOf(ours.cells) }, namesIn);
  for (const [id, edit] of edits) work.load(id, edit);
  return work;
};
const opened = (content) => workIn(Buffer.from(content), "mine", ours);
const verdictOf = (work) => work.results().map(({ verdict }) => verdict)[0];
const sourcesOf = (work) => work.notebook().cells.map(({ source }) => source);
const changed = (change) => {
  const copy = structuredClone(ours);
  change(copy.cells);
  return JSON.stringify(copy);
};

function passed() {
  const work = newWork();
  const place = { type: "code", after: "c2", rank: 0 };
  work.load("own", { source: "const helper = 'ü';", original: "", place });
  work.cell("c1").edit("const seed = 2;");
  const cell = work.cell("c3");
  cell.edit("mine(seed, helper);");
  cell.begin(1, cell.source, work.graph.basisOf(work.graph.node("c3")));
  cell.add(result("correct"));
  cell.finish();
  return work;
}

describe("opening a file", () => {
  const notebook = passed().notebook(carried);
  const file = serializeNotebook(notebook);

  it.each([
    ["a notebook", file],
    ["a hand-in", writeHandIn({ file: "lesson", title: "Lesson", notebook })],
    ["one saved on Windows", `\ufeff${file.replaceAll("\n", "\r\n")}`],
    ["one that the learner retitled", file.replace("# Lesson", "# My lesson")],
  ])("gives back the cells and the mark of %s", (_, text) => {
    const work = newWork(opened(text).edits);
    expect(sourcesOf(work)).toEqual(sourcesOf(passed()));
    expect(verdictOf(work)).toBe("correct");
  });

  it.each(["mine(", "helper = ", "seed = "])("drops the mark if `%s` was edited since", (part) => {
    expect(verdictOf(newWork(opened(file.replace(part, `${part}1 + `)).edits))).toBe("unchecked");
  });

  it("finds the exercises in a notebook that has lost its ids", () => {
    const text = changed((cells) => {
      cells[3].source = "mine();";
      for (const cell of cells) delete cell.id;
    });
    expect([...opened(text).edits]).toMatchObject([["c3", { source: "mine();" }]]);
  });

  it("takes the answers but not the lessons of another edition, and says so", () => {
    const text = changed((cells) => cells.slice(1).forEach((cell) => (cell.source += " // old")));
    const { edits, passedOver } = opened(text);
    expect([[...edits.keys()], passedOver]).toEqual([["c3"], 3]);
  });

  it.each([
    ["", "it is empty"],
    [file.slice(0, -30), "cut off"],
    ["<p>Some page", "no hand-in data"],
    ['{"cells": 3}', "should be a list"],
    [Buffer.from("PK\x03\x04\x9f\xe8", "latin1"), "not UTF-8"],
    [Buffer.from(`\ufeff${file}`, "utf16le"), "not UTF-8"],
    [JSON.stringify(notebookOf([markdown("# Other"), code("1"), code("2"), code("3")])), "another notebook, “Other”"],
    [changed((cells) => cells.push(...Array(201).fill(code("1")))), "limit of 200 cells"],
  ])("refuses what it cannot take (%#)", (text, reason) => {
    expect(() => opened(text)).toThrow(reason);
  }); // prettier-ignore
});

describe("a pass that version 0.1.0 stored", () => {
  it.each([
    ["mine();\nfunction mine() {}", "correct"],
    ["helperThatHasGone();", "unchecked"],
    ["console.log(seed);", "unchecked"],
  ])("holds only if it can have rested on nothing else: %s", (source, verdict) => {
    expect(verdictOf(newWork([["c3", { source, original: "", passed: true }]]))).toBe(verdict);
  });
});

it("moves an added cell past each other cell, and past folded solutions as one", () => {
  const work = passed();
  const [cell, place] = [work.cell("own"), { type: "markdown", after: "c3", rank: 0 }];
  work.load("note", { source: "Note", original: "", place });
  const positions = (step) => {
    const seen = [];
    for (let spot; (spot = work.places.beside(cell, step, work.added));) {
      cell.move({ ...cell.place, ...spot });
      seen.push(sourcesOf(work).indexOf(cell.source));
    }
    return seen;
  };
  expect([positions(1), verdictOf(work)]).toEqual([[4, 5, 7, 8], "unchecked"]);
  expect([positions(-1), verdictOf(work)]).toEqual([[7, 5, 4, 3, 2, 1], "unchecked"]);
  cell.move({ ...cell.place, ...work.places.beside(cell, 1, work.added) });
  expect(verdictOf(work)).toBe("correct");
});

// A homework that was assigned and handed in with 06a7034, and is marked today. The pages in
// hand-ins/ are cut down to their summary and data.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "csv-parse/sync";
import { beforeAll, describe, expect, it } from "vitest";
import { readPaper } from "../../lib/course/paper-cell.js";
import { questionsOn } from "../../lib/course/paper.js";
import { readJson, sourceOf } from "../homework/support.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { released, withoutWording } from "./support.js";

const cwd = released("06a7034", "class");
const oneLine = (text) => text.replace(/\s+/g, " ");

async function outputOf(command, ...args) {
  const folder = temporaryFolder();
  const flags = ["--roster", "roster.csv", "--secret", "three plain words", "--output-dir", folder];
  const { status, stderr } = await workbook([command, "homework.ipynb", ...args, ...flags], {
    cwd,
  });
  expect(status, stderr).toBe(0);
  return folder;
}

describe("assigning the master again", () => {
  let folder;
  beforeAll(async () => void (folder = await outputOf("assign")));

  it.each(Object.entries(readJson(join(cwd, "numbers.json"))))(
    "gives %s the same numbers",
    (student, { copy, paper, sheet }) => {
      const { cells } = readJson(join(folder, student, "homework.ipynb"));
      const cellOf = (id) => cells.find((cell) => cell.id === id);
      const today = readPaper(sourceOf(cellOf("kinds-turn")));
      expect(today.copy).toBe(copy);
      expect(questionsOn(today).map(({ prompt }) => prompt)).toEqual(paper);
      const shown = oneLine(cellOf("sheet").outputs[0].data["text/plain"].join(""));
      for (const prompt of sheet) expect(shown).toContain(oneLine(prompt));
    },
  );
});

describe("marking a student's notebook and another's page", () => {
  let folder;
  beforeAll(async () => void (folder = await outputOf("mark", "hand-ins")));

  it("gives the same marks.json", () => {
    const [before, today] = [cwd, folder].map((at) => readJson(join(at, "marks.json")));
    // The field still leads to the page, which is now named for its student.
    for (const student of before.students)
      student.feedback &&= `feedback/Student-${student.name.at(-1)}-${student.id}.html`;
    expect(today).toMatchObject(withoutWording(before));
  });

  it.each(["marks.csv", "gradebook.csv"])("gives the same %s", (name) => {
    const rowsIn = (at) => parse(readFileSync(join(at, name)), { bom: true, columns: true });
    expect(rowsIn(folder)).toMatchObject(rowsIn(cwd));
  });
});

it("gives Gradescope the same results", async () => {
  const path = join(temporaryFolder(), "results.json");
  await outputOf("mark", "hand-ins/homework.html", "--gradescope", path);
  expect(readJson(path)).toMatchObject(withoutWording(readJson(join(cwd, "gradescope.json"))));
});

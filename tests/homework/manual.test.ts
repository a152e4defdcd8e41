import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { root, temporaryFolder, workbookScript } from "../support/workbook.js";
import { edited, readJson, save, search, solved } from "./support.js";

const read = (page) => readFileSync(join(root, "docs", page), "utf8");
const manual = read("teachers.md") + read("hand-ins.md");
const [start, assign, ...rest] = [...manual.matchAll(/^```sh\n(.*?)^```/gms)].map(([, one]) => one);

function run(cwd, commands) {
  const script = `workbook() { "$NODE" "$WORKBOOK" "$@"; }\n${commands}`;
  const env = { ...process.env, NODE: process.execPath, WORKBOOK: workbookScript };
  const { status, stderr } = spawnSync("bash", ["-ec", script], { cwd, env, encoding: "utf8" });
  expect(status, stderr).toBe(0);
}

it("the teachers' manual leads from nothing to a gradebook", () => {
  const folder = temporaryFolder();
  const course = join(folder, "course");
  run(folder, start + assign);

  const right = solved(readJson(join(course, "handout", "homework.ipynb")));
  const bytesOf = (notebook) => strToU8(JSON.stringify(notebook));
  save(course, {
    "submission/homework.ipynb": right,
    "overrides.csv": /```csv\n(.*?)```/s.exec(read("marking.md"))[1],
    "submissions.zip": zipSync({
      "Student A.ipynb": bytesOf(right),
      "notes.pdf": strToU8("%PDF-1.7"),
      "untitled.ipynb": bytesOf(edited(right, { "search-turn": search("<=") })),
    }),
  });
  run(course, rest.join(""));

  expect(readFileSync(join(course, "marks", "gradebook.csv"), "utf8")).toBe(
    "Name,ID,Homework 1\nStudent A,1001,8.5\nStudent B,1002,\nStudent C,1003,4\n",
  );
  const trial = readJson(join(course, "trial", "marks.json")).students;
  expect(trial.map(({ status, score }) => [status, score])).toEqual(Array(3).fill(["marked", 0]));
  expect(readJson(join(course, "results", "results.json")).score).toBe(7);
  for (const page of ["site/homework.html", "exam.html", "quiz.html"]) {
    expect(existsSync(join(course, page)), page).toBe(true);
  }
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { temporaryFolder } from "../support/workbook.js";
import { code, mark, notebookOf, save } from "./support.js";

const answering = (text) =>
  notebookOf([
    code("imports", 'import { checkWritten } from "algorithms-workbook";'),
    code("turn", `checkWritten("queue", "push 1, push 8, pop, peek", \`${text}\`);`, "exercise"),
  ]);
const inWords = (peek) => `I think the pop gives 1.\nThen the peek gives ${peek}.`;

it("gives a right draft its points and lists it, and leaves any other to a person", async () => {
  const folder = temporaryFolder();
  save(folder, {
    "master.ipynb": answering(""),
    "in/a.ipynb": answering(inWords(8)),
    "in/b.ipynb": answering(inWords(1)),
    "in/c.ipynb": answering("1 1"),
  });
  const students = await mark(folder, "master.ipynb", "in");
  expect(students.map(({ results }) => results[0])).toMatchObject([
    { verdict: "correct", exact: false, score: 1, needsPerson: false },
    { verdict: "wrong", exact: false, score: 0, needsPerson: true, draft: expect.any(String) },
    { verdict: "wrong", exact: true, score: 0, needsPerson: false },
  ]);
  const read = (path) => readFileSync(join(folder, "marks", path), "utf8");
  const data = JSON.parse(/id="nb-class">(.*?)<\/script>/.exec(read("class.html"))[1]);
  expect(data.questions[0].answers).toMatchObject([
    { text: inWords(8), isRightAsRead: true },
    { text: inWords(1), waits: true },
    { waits: false },
  ]);
  expect(read("marks.csv")).toContain("correct as read");
  expect(read("feedback/b.html")).toContain("Left for your teacher.");
  expect(read("feedback/b.html")).not.toContain("Wrong");
});

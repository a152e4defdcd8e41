// The CS171 handout as a master, and a Canvas zip of hand-ins.
import { strToU8, zipSync } from "fflate";
import { code, notebookOf } from "../homework/support.js";

const markdown = (id, source, ...tags) => ({
  cell_type: "markdown",
  id,
  metadata: { tags },
  source,
});
const CHOICES = "A) 2 1 4 3 6 5 8 7 9 0  B) 4 3 2 1 0 9 8 7 6 5  C) 4 6 8 7 5 3 2 9 0 1";

export const pops = (text) => `checkWritten("stack", "${CHOICES}", \`${text}\`);`;
export const passes = (text) =>
  `checkWritten("radix", [245, 163, 207, 109, 243, 9, 26, 33, 3], \`${text}\`);`;

export const master = notebookOf([
  markdown("title", "# Assignment 2"),
  code("imports", 'import { checkJava, checkWritten } from "algorithms-workbook";'),
  code("pops", pops(""), "exercise", "points:10"),
  markdown("heading", "## Why can no other order of operations help?"),
  markdown("why", "*Your answer*", "exercise", "points:10"),
  code("queue", 'checkJava("MyQueue.java");', "exercise", "points:25"),
  code("passes", passes(""), "exercise", "points:15"),
  code("knight", 'checkJava("KnightTour.java");', "exercise", "points:40"),
]);

/** Each student is `[sortable name, id, files]`, with the files in the order of upload. */
export function canvasZip(students) {
  let upload = 70_000;
  const entries = students.flatMap(([name, id, files]) =>
    Object.entries(files).map(([file, content]) => [
      `${name}_${id}_${++upload}_${file}`,
      strToU8(typeof content === "string" ? content : JSON.stringify(content)),
    ]),
  );
  return zipSync(Object.fromEntries(entries));
}

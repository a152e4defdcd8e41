// A master of four questions, and copies of it, for tests of what becomes of a class's marks.
import { strToU8, zipSync } from "fflate";
import { code, edited, notebookOf } from "./support.js";

export const markdown = (id, source, ...tags) => ({
  cell_type: "markdown",
  id,
  metadata: { tags },
  source,
});
export const roster = "Name,ID\nAnn Lee,1001\nBob Ray,1002\nLu Chen,1003\nMax Dunn,1004\n";

export const largest = (body = "return Math.max(...values);") =>
  `function largest(values: number[]): number { ${body} }\ncheck("largest", largest);`;
export const passes = (text) => `checkWritten("radix", [321, 132, 213], \`${text}\`);`;

export const master = notebookOf([
  markdown("title", "# Homework 1"),
  code(
    "imports",
    'import { check, checkWritten, defineExercise, todo } from "algorithms-workbook";',
  ),
  markdown("one", "## The largest"),
  code(
    "definition",
    `defineExercise({ id: "largest", title: "The largest", points: 4,
      inputs: [[[7]], [[3, 9, 4]], [[-5, -2]]], hidden: [[[8, 8, 1, 0]]],
      solution: (values: number[]) => values.reduce((a, b) => (a > b ? a : b)) });`,
    "teacher",
  ),
  code("code", largest("return todo();"), "exercise"),
  markdown("two", "## Why?"),
  markdown("why", "*Your answer*", "exercise", "points:2"),
  markdown("three", "## Radix sort"),
  code("trace", passes(""), "exercise", "points:3"),
]);

export const blank = edited(master, { definition: null });
/** With no changes it earns 7 of 9, and leaves the prose blank. */
export const work = (changes = {}) =>
  edited(blank, {
    code: largest(),
    trace: passes("321 132 213\n213 321 132\n132 213 321"),
    ...changes,
  });

/** Every file in it has one time. */
export const zipOf = (files) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, content]) => [
        name,
        content instanceof Uint8Array ? content : strToU8(JSON.stringify(content)),
      ]),
    ),
  );

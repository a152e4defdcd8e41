// What a lesson keeps out of its reader's way.
import { expect, it } from "vitest";
import { studentsCopy } from "../../lib/homework/students-copy.js";
import { withoutKeys } from "../../lib/page/hand-in.js";
import { marker } from "../exercises/support.js";
import { has, isCode, notebooks } from "./support.js";

const lessons = Object.entries(notebooks).filter(([number]) => number !== "00");

it.each(lessons)("%s folds its imports and its yoursOr", (_, { cells }) => {
  const isPlumbing = (cell) => /^import \{[^}]*\bshow\b|yoursOr\(/m.test(cell.source);
  const open = cells.filter((cell) => isCode(cell) && isPlumbing(cell) && !has(cell, "set-up"));
  expect(open.map(({ id }) => id)).toEqual([]);
});

it.each(lessons)("%s gives no instructions for two places at once", (_, { cells }) => {
  expect(cells.map(({ source }) => source).join("\n")).not.toMatch(/In (JupyterLab|the web page)/);
});

it.each(lessons)("%s tells students nothing of the key", (_, notebook) => {
  const textOf = ({ cells }) => cells.map(({ source }) => source).join("\n");
  expect(textOf(notebook)).toContain("key: true");
  expect(textOf(studentsCopy(notebook, new Map()))).not.toContain("key: true");
});

it("keeps Hanoi's model answers out of a hand-in", async () => {
  const { html } = await (await marker())('check("hanoi-2A", "c");');
  expect(html).toContain("A model answer");
  expect(withoutKeys(html)).not.toContain("A model answer");
});

// What programs rely on. The files in released/ came from version 0.1.0: never make them again.
import { expect, it } from "vitest";
import * as library from "../../dist/index.js";
import { workbook } from "../support/workbook.js";
import names from "./released/names.json";
import seeds from "./released/practice.json";

it.each(Object.entries(names.exports))("still exports %s", (name, members) => {
  expect(library[name]).toBeDefined();
  const holder = library[name].prototype ?? library[name];
  expect(members.filter((member) => !(member in holder))).toEqual([]);
});

it.each(Object.entries(names.commands))("still has the command %s", async (command, flags) => {
  const { stdout } = await workbook([command, "--help"]);
  expect(stdout).toContain(`Usage: workbook ${command} `);
  expect(stdout.match(/(?<=^ {2})--[a-z-]+/gm) ?? []).toEqual(expect.arrayContaining(flags));
});

it("still knows every exercise", () => {
  const shown = [];
  globalThis[Symbol.for("algorithms-workbook.display")] = (bundle) => shown.push(bundle);
  const ids = names.exercises.split(" ");
  for (const id of ids) library.check(id, undefined);
  const records = shown.map((bundle) => bundle["application/vnd.algorithms-workbook.result+json"]);
  expect(records.map(({ id }) => id)).toEqual(ids);
});

it.each(seeds)("gives the same $topic questions for the seed $seed", (paper) => {
  const { topic, seed, questions } = paper;
  expect(library.practice(topic, { seed, count: questions.length }).data()).toMatchObject(paper);
});

// A page checks no types, so the library must say what is wrong with an argument.
import { expect, it, vi } from "vitest";
import { LIBRARY_NAMES } from "../lib/cells/unknown-names.js";
import * as library from "../lib/index.js";

const { draw, InputError } = library;
const isTried = ([name]) => !["draw", "todo", "checkJava", "InputError"].includes(name);
const calls = {
  ...Object.fromEntries(Object.entries(library).filter(isTried)),
  ...Object.fromEntries(Object.entries(draw).map(([name, call]) => [`draw.${name}`, call])),
};
const odd = [undefined, null, 3, "three", {}, [], [null], [{}], true, () => 3];

it.each(Object.entries(calls))("%s refuses odd arguments with their cause", async (name, call) => {
  vi.spyOn(console, "log").mockImplementation(() => {});
  const isClass = /^[A-Z]/.test(name);
  const raw = [];
  for (const args of odd.flatMap((a) => odd.map((b) => [a, b]))) {
    try {
      const made = await (isClass ? new call(...args) : call(...args));
      if (made?.next) made.next();
      if (made?.kind) library.show(made);
    } catch (error) {
      if (!(error instanceof InputError)) raw.push(`${JSON.stringify(args)}: ${error}`);
    }
  }
  expect(raw.slice(0, 2)).toEqual([]);
});

it("draws a chart of bars alone, and names what a chart lacks", () => {
  const [axes, points] = [{ x: "n", y: "moves" }, [{ x: 1, y: 2 }]];
  expect(library.chart({ title: "T", ...axes, bars: { points } }).description).toContain("points");
  expect(() => library.chart({ ...axes, lines: { points } })).toThrow("no title");
  expect(() => library.chart({ title: "T", ...axes, lines: points })).toThrow("lists by name");
});

it("knows each name that the library exports, to suggest its import", () => {
  expect(LIBRARY_NAMES).toEqual(Object.keys(library).sort());
});

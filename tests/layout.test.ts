import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ESLint } from "eslint";
import { expect, it } from "vitest";
import { root } from "./support/workbook.js";

const eslint = new ESLint({ cwd: root });

async function faults(file, source) {
  const [{ messages }] = await eslint.lintText(source, { filePath: join(root, "lib", file) });
  return messages
    .filter(({ ruleId, fatal }) => fatal || ruleId === "workbook/layout")
    .map(({ message }) => message);
}

it.each([
  ["page/a.ts", 'import { a } from "../site/extras.js";', "above it"],
  ["site/a.ts", 'import type { A } from "../cli/progress.js";', "above it"],
  ["input/a.ts", 'type A = import("../marking/a.js").A;', "above it"],
  ["kernel/tslab/a.ts", 'await import("../../index.js");', "above it"],
  ["document/a.ts", 'export * from "../topics/stack.js";', "above it"],
  ["errors.ts", 'export { a } from "./files/read.js";', "above it"],
  ["topics/queue/a.ts", 'import "../stack/picture.js";', "not shared"],
  ["topics/topic.ts", 'import "./hanoi/game.js";', "not shared"],
  ["marking/a.ts", 'import "node:vm";', "runs in a browser"],
  ["browser/live/worker/a.ts", 'import "fs";', "runs in a browser"],
  ["course/a.ts", 'import "../files/read.js";', "runs in a browser"],
  ["misc/a.ts", 'import "../errors.js";', "a place in the layers"],
])("refuses in %s: %s", async (file, source, reason) => {
  expect(await faults(file, source)).toEqual([expect.stringContaining(reason)]);
});

it.each([
  ["topics/queue/a.ts", 'import "../stack.js"; import "./read.js"; import "../../errors.js";'],
  ["site/a.ts", 'import "node:fs"; import "../page/html.js";'],
])("allows in %s: %s", async (file, source) => expect(await faults(file, source)).toEqual([]));

it("starts a command without the heavy packages", () => {
  const loaded = new Map();
  const load = (name) => {
    if (loaded.has(name)) return;
    loaded.set(name, readFileSync(join(root, "dist", name), "utf8"));
    for (const [, next] of loaded.get(name).matchAll(/(?:from|^import) "\.\/(.*)";$/gm)) load(next);
  };
  load("workbook.js");
  const packages = [...loaded.values()].join("").match(/(?<=^\/\/ .*node_modules\/)[^/]+/gm);
  // Of mathjs there is only the parser, for hash formulas.
  expect(new Set(packages)).toEqual(
    new Set(["@babel", "commander", "d3-hierarchy", "fraction.js", "mathjs"]),
  );
  expect([...loaded.values()].join("").length).toBeLessThan(1_200_000);
});

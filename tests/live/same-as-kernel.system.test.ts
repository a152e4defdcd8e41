import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { code, useBrowser, writeNotebook } from "../page/support.js";
import { chromium, describeWith } from "../support/programs.js";
import { temporaryFolder, workbook } from "../support/workbook.js";
import { download, faults, runAll, textOutputs } from "./support.js";

const cells = [
  // Sharing and redefining names.
  "let total = 1, twice = total * 2; const scale = () => total * 10; twice",
  "total += 4; [scale(), { total, twice }]",
  "function greet() { return 'old'; }\nconst call = () => greet();\ncall()",
  "function greet() { return 'new'; }\ncall()",
  "const { a, b = a + 1, ...rest } = { a: 1, c: 3 } as any; const [first, ...others] = [1, 2, 3];",
  "({ total = 7, twice } = { twice: 9 } as any); [a, b, rest, first, others, total, twice]",
  "for (var i = 0; i < 3; i++) {}\nconst next = () => i++;",
  "next(); i",
  "function shadow(total: number) { const twice = 0; return { total, twice }; }\nshadow(-1)",
  "console.log(hoisted()); function hoisted() { return 'hoisted'; }",
  "let late\n[1].forEach((n) => { late = n })\nconst noSemicolon = () => {}\n;late",
  "let turns = 0; while (turns < 3) turns++;turns",
  "export const exported = 1; export function alsoExported() { return exported; }",
  "[alsoExported(), alsoExported.name, scale.name]",
  "[new Function('x', 'y', 'return x + y')(1, 2), greet instanceof Function]",
  // TypeScript that is more than types.
  "enum Colour { Red, Green }\ninterface Point { x: number }\ntype Pair = [Point, Point];",
  "class Box<T> { static made = 0; size?: number; constructor(private item: T) { Box.made++; } }",
  "class Crate extends Box<string> {}\n[new Crate('a'), Box.made, Colour.Green, Colour[0]]",
  // A learner's class may have a built-in's name without harm to the library.
  "class Set { items: number[] = []; }\nconst name = 'mine', close = 1;",
  'import { show, table, Stack as Pile } from "algorithms-workbook";\nimport * as all from "algorithms-workbook";',
  "show(table([{ name, close }])); [new Set(), Pile.name, all.MinSteps.name]",
  "new Pile().pop()",
  'import { unit } from "mathjs";\nunit(2, "hours").toNumber("minutes")',
  'import { display } from "tslab";\ndisplay.html("<b>bold</b>"); display.text("plain");',
  // Waiting.
  "const slow = await new Promise((resolve) => setTimeout(() => resolve('slow'), 20)); slow",
  "async function* three() { yield 3; }\nfor await (const n of three()) console.log(n);",
  "Promise.resolve(5)",
  "await (async () => 6)()",
  "await [7]",
  '(await import("algorithms-workbook")).catalan.name',
  // Printing.
  "console.log('%s is %d', 'n', 4, [1n, 'two', null, undefined], new Map([[1, { a: { b: { c: 1 } } }]]))",
  "console.log(Array.from({ length: 120 }, (_, k) => k * k), new Uint32Array(3), -0, greet, Box)",
  "const ring: any = { label: 'ring' }; ring.next = ring; ring",
  "console.error('to stderr'); console.log(); console.assert(false, 'no'); console.count();",
  "console.group('in'); console.log('a\\nb'); console.groupEnd(); console.log('out')",
  "console.table([{ a: 1, b: 'x' }, { a: [1, 2, 3, 4] }, 5]); console.table(new Map([[1, 2]]))",
  "console.log('😀'[0], '😀')",
  '(globalThis as any)[Symbol.for("algorithms-workbook.hooks")].cell.tags',
  "undefined",
  "// Only a comment",
  // Failing.
  "console.log('before'); throw new RangeError('too big');",
  "throw 'text'",
  "const none: any = undefined;",
  "none()",
  "Promise.reject(new Error('forgotten')); undefined",
  "function down(n: number): number { return down(n + 1) + 1; }\ndown(0)",
];

describeWith([chromium], "cells in a page", () => {
  const open = useBrowser();

  it("give what the kernel gives", async () => {
    const path = join(temporaryFolder(), "lesson.ipynb");
    const tagged = cells.map((source) => code(source, [], { metadata: { tags: ["mine"] } }));
    writeNotebook(path, tagged);
    expect(await workbook(["export", path])).toMatchObject({ status: 0 });
    const { page, problems } = await open({ path: path.replace(/ipynb$/, "html") });
    await runAll(page);
    const inPage = textOutputs((await download(page, "Notebook")).text);
    expect(inPage).toEqual(await runOnKernel(path));
    expect(inPage.c1).toBe("[execute_result] [ 50, { total: 5, twice: 2 } ]\n");
    expect(faults(problems)).toEqual([]);
  });
});

async function runOnKernel(path) {
  expect(await workbook(["run", path, "--inplace", "--allow-errors"])).toMatchObject({ status: 0 });
  return textOutputs(readFileSync(path, "utf8"));
}

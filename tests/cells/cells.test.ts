import { expect, it } from "vitest";
import { Tracebacks } from "../../lib/cells/traceback.js";
import { cellRunner } from "../support/cells.js";

async function last(...sources) {
  const { run } = cellRunner();
  let value;
  for (const source of sources) value = await run(source);
  return value;
}

it.each([
  ["an awaited call", ["await (async () => 1)()"], 1],
  ["an awaited list", ["await [1]"], [1]],
  ["a lone string", ["'text'"], "text"],
  ["a closing comment", ["1 // one"], 1],
  ["nothing", [""], undefined],
  ["a later definition", ["let a = 1; const f = () => a", "const a = 2", "f()"], 2],
  ["shorthands", ["let a, b", "({ a, b = 2 } = { a: 1 }); ({ a, b })"], { a: 1, b: 2 }],
  ["a call with no receiver", ["function f() { return this }", "f()"], undefined],
  ["missing semicolons", ["let a\n[1].map((n) => { a = n })\nconst f = () => {}\n(0)\na"], 1],
  ["no spaces", ["function f(){if(0)return;else return(1,2)}f()"], 2],
  ["arrows in arrows", ["const f = (a = () => 1) => (b) => ({ c: a() + b })", "f()(2).c"], 3],
  ["a nameless result", ["(() => () => {})().name"], ""],
  ["names like ours", ["const $f = 1, $cell = 2, hooks = 3", "(($s) => $f + $cell + hooks)()"], 6],
  ["exports", ["const a = 1; export { a as b }; export default (2)\nexport class C {}", "a"], 1],
  [
    "imports",
    ['basename("a/b")\nimport {\n  basename } from "node:path"', "basename.name"],
    "basename",
  ],
  ["import()", ['(await import("node:path")).posix.sep'], "/"],
  ["var", ["for (var i = 0; i < 2; i++);\nconst f = () => i", "i++; f()"], 3],
])("runs %s", async (_, sources, expected) => {
  expect(await last(...sources)).toEqual(expected);
});

it("keeps two notebooks apart", async () => {
  const [one, two] = [cellRunner(), cellRunner()];
  await one.run("let a = 1");
  await two.run("let a = 2");
  expect([await one.run("a"), await two.run("a")]).toEqual([1, 2]);
});

it.each([
  ["a()", "a is not a function"],
  ["(() => a.b.c)()", "Cannot read properties of undefined (reading 'c')"],
  ["for (const x of a);", "a is not iterable"],
  ["a = 2", "Cannot assign to a, which is a constant"],
  ["import('node:path').b()", "import(...).b is not a function"],
])("shows only the learner's names for %s", async (source, message) => {
  const error = await last("const a = 1", source).catch((thrown) => thrown);
  expect(new Tracebacks(String, String).describe(error).evalue).toBe(message);
});

it.each([
  ["package hw;\nclass MyQueue {\n  Stack<Integer> in;\n}", /^This is Java/],
  ["\tstatic int[] table(int n) {\n\t\treturn new int[n];\n\t}", /^This is Java.*number\)\./],
  ["moveFourDiscs(int from, int to, int spare) {\n}", /^This is Java.*"Hanoi.java"/],
  ["const a = 1;\nint twice(int n) { return 2 * n; }", /Types come after names here/],
  ["function f() {\n  int total = 0;\n}", /Declare a variable with let/],
])("tells pasted Java from a habit of Java: %j", async (source, advice) => {
  await expect(last(source)).rejects.toThrow(advice);
});

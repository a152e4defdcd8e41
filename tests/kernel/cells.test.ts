import { writeFileSync } from "node:fs";
import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { runNotebook } from "../../lib/kernel/run-notebook.js";
import { notebookOf, sharedKernel, textOf } from "./support.js";

describe("names shared between cells", () => {
  const { text } = sharedKernel();

  it.each([
    ["shorthand properties", ["const x = 1;", "({ x })"], "{ x: 1 }"],
    [
      "shorthand in an assignment",
      ["let x = 1, y = 1;", "({ x, y = 5 } = { x: 2 } as any); [x, y]"],
      "[ 2, 5 ]",
    ],
    [
      "a counter reset by a later cell",
      ["let calls = 9; function call() { calls++; }", "calls = 0; call(); calls"],
      "1",
    ],
    [
      "a redefined function",
      [
        "function f() { return 1; } function g() { return f(); }",
        "function f() { return 2; }",
        "g()",
      ],
      "2",
    ],
    [
      "a redefinition with a new type",
      ["const n = 1;", "const n = 'one';", "n.toUpperCase()"],
      "ONE",
    ],
    [
      "a variable declared again without a value",
      ["let n = 1;", "let n: number;", "String(n)"],
      "undefined",
    ],
    ["hoisting", ["const early = late(); function late() { return 3; }", "early"], "3"],
    [
      "declarations that use one another",
      ["const a = 1, b = a + 1, { c, d = c + b } = { c: 4 } as any;", "d"],
      "6",
    ],
    [
      "shadowing",
      [
        "const s = 1;",
        "[[7].map((s) => s), { s: 2 }.s, (() => { const s = 3; return s; })(), s].join()",
      ],
      "7,2,3,1",
    ],
    [
      "classes",
      [
        "class A { static one = new A(); constructor(public s = 2) {} }",
        "class B extends A {}",
        "[new B(), A.one]",
      ],
      "[ B { s: 2 }, A { s: 2 } ]",
    ],
    ["function names", ["const named = () => 1;", "named.name"], "named"],
    [
      "var, enums and namespaces",
      [
        "for (var i = 0; i < 3; i++); enum E { P, Q } const enum C { R = 4 } namespace N { export const k = 5; }",
        ";",
        "[i, E.Q, C.R, N.k].join()",
      ],
      "3,1,4,5",
    ],
    [
      "types",
      [
        "interface Point { x: number } type Id = string;",
        "const p: Point & { id: Id } = { x: 1, id: 'a' }; p.id",
      ],
      "a",
    ],
    [
      "a type that has no name",
      ["const odd = new (class { private a = 1; b = 2; })();", "odd.b"],
      "2",
    ],
    [
      "pasted exports",
      ["export const e = 1; export default function h() { return e; }", "h()"],
      "1",
    ],
    [
      "a name that is also a global",
      ["const process = 'mine', Buffer = 1;", "console.log(process)"],
      "mine\n",
    ],
    [
      "a declared global",
      ["declare const outside: number; void ((globalThis as any).outside = 8);", "outside"],
      "8",
    ],
    ["top-level for await", ["for await (const v of [Promise.resolve(1)]) console.log(v);"], "1\n"],
    ["top-level await", ["const awaited = await Promise.resolve(2);", "awaited"], "2"],
    ["await before a bracket", ["await (async () => 1)()", "await [2]"], "1[ 2 ]"],
    [
      "decorators and accessors",
      [
        "const seal = (c: any) => { c.sealed = true; };",
        "@seal // marked\nclass D { accessor a = `x\ny`; }",
        "[(D as any).sealed, new D().a]",
      ],
      "[ true, 'x\\ny' ]",
    ],
    ["half a surrogate pair", ["console.log('😀'[0], '😀', '\\\\ud83d')"], "\ufffd 😀 \\ud83d\n"],
    ["newer array methods", ["[3, 1, 2].toSorted().with(0, 9).findLast((v) => v > 3)"], "9"],
  ])("handles %s", async (_, cells, expected) => {
    expect(await text(...cells)).toBe(expected);
  });

  it("keeps what a cell defined before it threw, and nothing after", async () => {
    await text("const before = 1; JSON.parse('{'); const after = 2;");
    expect(await text("before")).toBe("1");
    expect(await text("after")).toMatch(/^ReferenceError: after is not defined\n/);
  });
});

describe("imports from a folder outside the package", () => {
  const { text, folder } = sharedKernel();

  it("finds the library, with its types", async () => {
    expect(
      await text('import { InputError } from "algorithms-workbook"; new InputError("x").name'),
    ).toBe("InputError");
    expect(await text("new InputError('x').nonsense")).toContain(
      "'nonsense' does not exist on type 'InputError'",
    );
  });

  it("finds mathjs, with its types", async () => {
    expect(await text('import { unit } from "mathjs"; unit("5 km").toNumber("m")')).toBe("5000");
    expect(await text("unit('1 m').nonsense")).toContain("does not exist on type 'Unit'");
    expect(await text('import * as math from "mathjs"; math.factorial(5)')).toBe("120");
    expect(await text('import { create, all } from "mathjs"; create(all).add(1, 2)')).toBe("3");
  });

  it("finds Node's modules, with their types", async () => {
    expect(await text('import path from "node:path"; path.extname("a.ts")')).toBe(".ts");
    expect(await text('(await import("node:util")).format("%d", 4)')).toBe("4");
    expect(await text("path.extname(1)")).toContain("not assignable to parameter of type 'string'");
  });

  it("loads the user's own files, checks them, and sees them change", async () => {
    const load = 'import { value } from "./mine/value.ts"; value';
    expect(await text(load)).toContain("Cannot find module './mine/value.ts'");
    await mkdir(join(folder, "mine"));
    const save = (code) => writeFileSync(join(folder, "mine", "value.ts"), code);
    save("export const value: number = 1;");
    expect(await text(load)).toBe("1");
    save("export const value: number = 'two';");
    expect(await text(load)).toContain(`at ${join("mine", "value.ts")}, line 1`);
    save("export const value: number = 3;");
    expect(await text(load)).toBe("3");
  });

  it("loads a file from a parent folder, and the files that it imports", async () => {
    await mkdir(join(folder, "course", "week"), { recursive: true });
    await mkdir(join(folder, "course", "parts"));
    const save = (name, code) => writeFileSync(join(folder, "course", name), code);
    save("parts/index.ts", "export const one: number = 1;");
    save("two.part.ts", 'import { one } from "./parts"; export const two: number = one + 1;');
    save("sum.ts", 'import { two } from "./two.part.ts"; export const sum: number = two + 1;');
    const cells = ["../sum", "../sum.ts", "../sum.js"].map(
      (id) => `import { sum } from "${id}"; sum`,
    );
    const run = await runNotebook(notebookOf(cells), {
      name: "n",
      cwd: join(folder, "course", "week"),
    });
    expect(run.cells.map((cell) => textOf(cell.outputs))).toEqual(["3", "3", "3"]);
  });

  it("imports types from a file that has no code", async () => {
    writeFileSync(join(folder, "shapes.d.ts"), "export interface Shape { sides: number }");
    const use = 'import { Shape } from "./shapes"; const s: Shape = { sides: 3 }; s.sides';
    expect(await text(use)).toBe("3");
  });

  it("finds an ES module installed beside the notebook, with its types", async () => {
    const home = join(folder, "node_modules", "near");
    await mkdir(home, { recursive: true });
    writeFileSync(join(home, "package.json"), '{ "type": "module", "main": "index.js" }');
    writeFileSync(join(home, "index.js"), "export default 6; export const name = 'near';");
    writeFileSync(join(home, "index.d.ts"), "export default 6; export const name: string;");
    expect(await text('import six, { name } from "near"; name + six')).toBe("near6");
    expect(await text("name.nonsense")).toContain("does not exist on type 'string'");
  });

  it("keeps tslab's module cells, and fails one that does not compile", async () => {
    const use = 'import { m } from "./inline"; m';
    expect(await text("/** @module inline */ export const m = 3;", use)).toBe("3");
    expect(await text("/** @module bad */ export const m: string = 3;")).toMatch(/^TypeError/);
    expect(await text("m + 1")).toBe("4");
  });
});

describe("errors", () => {
  const { text, outputs } = sharedKernel();

  it("points to the lines as they were typed, in each cell", async () => {
    await text(
      "interface Gone {\n  a: 1;\n}\n\nfunction fail(): void {\n  throw new RangeError('no');\n}",
    );
    expect(await outputs("\nfail();")).toEqual([
      {
        output_type: "error",
        ename: "RangeError",
        evalue: "no",
        traceback: [
          "RangeError: no",
          "  at cell [1], line 6, in fail\n    throw new RangeError('no');",
          "  at line 2\n    fail();",
        ],
      },
    ]);
  });

  it("marks a type error and runs none of the cell", async () => {
    expect(await text("console.log('ran');\nconst n: number = 'a';")).toBe(
      "TypeError: Type 'string' is not assignable to type 'number'.\n  at line 2\n    const n: number = 'a';\n          ^",
    );
  });

  it.each([
    ["int total = 0;", /^SyntaxError: [^]*Declare a variable with let/],
    [
      "import java.util.*;\npublic class MyQueue {\n  int n;\n  int f(int k) { return k; }\n}",
      /^SyntaxError: This is Java, [^\n]*checkJava\("MyQueue.java"\)[^\n]*$/,
    ],
    ["Integer.MAX_VALUE", /^TypeError: [^]*Infinity can stand in/],
    ["if (true) {", /^SyntaxError: '}' expected.\n {2}at line 1\n/],
    ["function f() { await 1; }", /only allowed within async functions/],
    ["/** @browser */ 1", /^SyntaxError: Cells run in Node/],
    [
      "// one\nnamespace N {\n  export type T = `\n`;\n\n  export function f() { `\n`; // no\n    throw new Error('in');\n  }\n}\nN.f()",
      /^Error: in\n {2}at line 8, in f\n.*\n {2}at line 11\n/,
    ],
    ["throw 'text'", /^Uncaught: text$/],
    ["throw undefined", /^Uncaught: undefined$/],
    ["const one = 1; (one as any)()", /^TypeError: one is not a function\n/],
    [
      "function deep(): number { return deep() + 1; } deep()",
      /^RangeError: Maximum call stack.*\n.*in deep\n.*$/,
    ],
    ["async function main() { await null; throw new Error('late'); } main()", /^Error: late\n/],
    ["require('missing')", /^Error: Cannot find module 'missing'\n {2}at line 1\n/],
  ])("reports %s", async (code, expected) => {
    expect(await text(code)).toMatch(expected);
  });
});

describe("the engine that cells run on", () => {
  const { text } = sharedKernel();

  it("optimises a cell's code, although the compiler runs without the optimiser", async () => {
    const probe = `const next = (x) => x + 1;
      %PrepareFunctionForOptimization(next); next(1);
      %OptimizeFunctionOnNextCall(next); next(2);
      return %ActiveTierIsTurbofan(next);`;
    await text("const wrong: number = 'a';");
    await text('require("node:v8").setFlagsFromString("--allow-natives-syntax");');
    expect(await text(`new Function(${JSON.stringify(probe)})()`)).toBe("true");
  });

  it("lets a cell put its own time limit on a function, and go on", async () => {
    const limited = `import { runInNewContext } from "node:vm";
      try { runInNewContext("spin()", { spin }, { timeout: 50 }); } catch (e) { console.log(e.code); }`;
    const stopped = "ERR_SCRIPT_EXECUTION_TIMEOUT\n";
    expect(await text("function spin() { for (;;) {} }", limited, "1")).toBe(`${stopped}1`);
    expect(await text(`await null; ${limited}`, "2")).toBe(`${stopped}2`);
  });
});

describe("a JavaScript kernel", () => {
  const { text } = sharedKernel("javascript");

  it("shares names, imports and awaits", async () => {
    const first = 'const os = require("os"); let n = 1; function add(k) { n += k; } class P {}';
    const second = 'import { unit } from "mathjs"; n = 5; add(await 2);';
    expect(await text(first, second, "[n, typeof os.EOL, new P(), typeof unit]")).toBe(
      "[ 7, 'string', P {}, 'function' ]",
    );
  });
});

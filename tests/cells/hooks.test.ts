import { afterEach, describe, expect, it } from "vitest";
import { hooks } from "../../lib/cells/hooks.js";
import { cellRunner } from "../support/cells.js";

afterEach(() => void (hooks.enter = undefined));

/** Runs a cell with the hooks on, and gives what they were told, one word an event. */
async function told(source, { names = true } = {}) {
  const events = [];
  const list = (variables) => (names ? `(${Object.keys(variables)})` : "");
  hooks.enter = (site, parameters) => {
    events.push(`>${site.name}${list(parameters)}`);
    return {
      wantsVariables: true,
      line: (line, variables) => void events.push(`${line}${list(variables)}`),
      exit: (value) => void events.push(`<${typeof value === "number" ? value : ""}`),
    };
  };
  await cellRunner().run(source);
  return events.slice(1, -1).join(" ");
}

describe("the order of calls, lines and returns", () => {
  it.each([
    [
      "recursion",
      "function f(n: number): number {\n  if (n < 1)\n    return 0;\n  return f(n - 1) + 1;\n}\nf(1)",
      "6 >f 2 4 >f 2 3 <0 <1",
    ],
    ["types", "interface P {\n  x: 1;\n}\ntype Q =\n  P;\nlet a: Q;", "6"],
    ["an arrow's value", "const f = () =>\n  (7);\nf()", "1 3 >f 2 <7"],
    ["falling off the end", "function f() {}\nf()", "2 >f <"],
    ["a bare return", "function f() { return\n(1) }\nf()", "3 >f 1 <"],
    ["empty loops", "for (let i = 0; i < 2; i++);\nfor (const x of [1]) {}", "1 1 1 2 2"],
    ["do", "let i = 0\ndo\n  i++\nwhile (i < 2)", "1 2 2 3 2 3"],
    ["labels", "a: for (const x of [1, 2])\n  for (;;)\n    continue a", "1 1 2 2 3 1 2 2 3"],
    ["else if", "if (0) 1\nelse if (0) 2\nelse 3", "1 2 3"],
    ["switch", "switch (1) {\n  case 0: 0\n  case 1: 1\n  default: break\n}", "1 3 4"],
    ["generators", "function* g() {\n  yield 1;\n  return 2;\n}\n[...g()]", "5 >g 2 3 <2"],
    ["async", "async function f() {\n  await 0;\n  return 2;\n}\nawait f()", "5 >f 2 3 <2"],
    ["a throw", "function f() { throw 1 }\ntry { f() } catch {\n  0\n}", "2 2 >f 1 3"],
    ["finally", "function f() {\n  try { return 1 }\n  finally { 0 }\n}\nf()", "5 >f 2 2 3 <1"],
    ["a return in finally", "(() => { try { return 1 } finally { return 2 } })()", "1 > 1 1 1 <2"],
    ["directives", "function f() {\n  'use strict'\n  return 1\n}\nf()", "5 >f 3 <1"],
    ["enums", "enum E {\n  A,\n}\nE.A", "4"],
    ["parameter fields", "class Ä { constructor(public ö = 1) {} }\nnew Ä()", "1 2 >Ä <"],
    ["a typed assignment", "new (class { constructor(a) {0;this.a = a} })()", "1 > 1 1 <"],
    ["exports", "export const a = 1\nexport function f() {}", "1"],
  ])("holds for %s", async (_, source, expected) => {
    expect(await told(source, { names: false })).toBe(expected);
  });
});

describe("the variables", () => {
  it.each([
    ["so far", "let a = 1\nconst b = 2\nvar c\n0", "1() 2(a) 3(a,b) 4(a,b,c)"],
    ["of patterns", "(({ a }, [b = 1], ...c) => 0)({}, [])", "1() >(a,b,c) 1(a,b,c) <0"],
    ["hidden by a later one", "((a) => { {\n0\nlet a\n0 } })()", "1() >(a) 2() 3() 4(a (inner)) <"],
    ["of a loop", "for (const x of [1]) {\n  const x = 2\n}", "1() 1(x) 2()"],
    ["of a skipped case", "switch (1) { case 0: let a\ncase 1: let b\n0 }", "1() 2() 3(b)"],
    ["of a catch", "try { throw 1 } catch (e) {\n0 }", "1() 1() 2(e)"],
    ["not of an outer function", "let a;\n(function f() { 0 })()", "1() 2(a) >f() 2() <"],
    ["of a getter", "({ get g() { return 1 } }).g", "1() >g(this) 1(this) <1"],
    [
      "of a derived constructor",
      "new (class B extends Object { constructor(a) {\n0\nsuper()\n0 } })()",
      "1() >B(a) 2(a) 3(a) 4(a,this) <",
    ],
    ["beside a static block", "class A { static {\nlet a\n0 } }", "1() 2() 3(a)"],
  ])("are those %s", async (_, source, expected) => {
    expect(await told(source)).toBe(expected);
  });

  it("have their present values, and are left out unless wanted", async () => {
    for (const wantsVariables of [true, false]) {
      const seen = [];
      hooks.enter = () => ({ wantsVariables, line: (_, all) => seen.push(all), exit() {} });
      await cellRunner().run("let größe = 1; größe++; 0");
      expect(seen.at(-1)).toEqual(wantsVariables && { größe: 2 });
    }
  });
});

describe("a site", () => {
  it.each([
    ["const löse = () => 0; löse()", "löse"],
    ["const f = function g() {}; f()", "f"],
    ["let f; f = () => 0; f()", "f"],
    ["const o: any = {}; o.p = () => 0; o.p()", "p"],
    ["({ 'a b': () => 0 })['a b']()", "a b"],
    ["class A { f = () => 0 } new A().f()", "f"],
    ["class A { static #p() {} static q = A.#p() }", "#p"],
    ["const A = class { constructor() {} }; new A()", "A"],
  ])("is named in %s", async (source, name) => {
    expect((await told(source, { names: false })).match(/>(\D*?) [\d<]/)[1]).toBe(name);
  });

  it("is one object for all calls, and knows its cell", async () => {
    const { run } = cellRunner();
    const f = await run("\r\nfunction f() {}\r\nf", ["solution"]);
    const sites = [];
    hooks.enter = (site) => (sites.push(site), { wantsVariables: false, line() {}, exit() {} });
    f();
    f();
    expect(sites[0]).toBe(sites[1]);
    expect(sites[0]).toMatchObject({ line: 2, node: { type: "FunctionDeclaration" } });
    expect(sites[0].cell).toEqual({ source: "\nfunction f() {}\nf", tags: ["solution"] });
    expect(hooks.cell).toBe(sites[0].cell);
  });
});

it("returns a known value from plain functions only", async () => {
  hooks.enter = () => ({ wantsVariables: false, known: { value: [] }, line() {}, exit() {} });
  const source = `class A { constructor() { this.a = 1 } }
    [(() => 1)(), await (async () => 1)(), ...(function* () { yield 1 })(), new A().a]`;
  expect(await cellRunner().run(source)).toEqual([[], 1, 1, 1]);
});

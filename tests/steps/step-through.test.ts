import { beforeAll, describe, expect, it } from "vitest";
import { bundleOf } from "../../lib/document/show.js";
import { stepThrough } from "../../lib/index.js";
import { MOST_STEPS } from "../../lib/marking/steps/step-recorder.js";
import { cellRunner } from "../support/cells.js";
import { imports, wrongHanoi } from "./attempts.js";

const { run } = cellRunner();
beforeAll(() => run(imports));
const dataOf = async (source) => (await run(source)).data();
const top = ({ stack }) => stack.at(-1).variables;

describe("stepThrough", () => {
  it("keeps a variable apart from an inner one that hides it", async () => {
    const { steps } = await dataOf(`function twice() {
      let x = 1;
      {
        let x = 2;
        x++;
      }
      return x;
    }
    stepThrough(() => twice())`);
    const seen = steps.map(top).filter((variables) => "x" in variables);
    expect(new Set(seen.map(({ x }) => x))).toEqual(new Set([1]));
    expect(steps.map(top)).toContainEqual({ "x (inner)": 2 });
  });

  it("gives every call, line and return, outermost frame first", async () => {
    const { steps } = await dataOf(`function fact(n: number): number {
      if (n < 2) return 1;
      const rest = fact(n - 1);
      return n * rest;
    }
    stepThrough(() => fact(2))`);
    const [two, one] = [2, 1].map((n) => ({ name: "fact", variables: { n } }));
    const after = { name: "fact", variables: { n: 2, rest: 1 } };
    expect(steps).toEqual([
      { event: "call", line: 1, stack: [two] },
      { event: "line", line: 2, stack: [two] },
      { event: "line", line: 3, stack: [two] },
      { event: "call", line: 1, stack: [two, one] },
      { event: "line", line: 2, stack: [two, one] },
      { event: "return", line: 2, stack: [two, one], value: 1 },
      { event: "line", line: 4, stack: [after] },
      { event: "return", line: 4, stack: [after], value: 2 },
    ]);
  });

  it("keeps each value as it was then, also in a call that is waiting", async () => {
    const { steps } = await dataOf(`stepThrough(() => {
      const list: number[] = [];
      let count = 0;
      function add() {
        list.push(++count);
      }
      add();
      count = 9;
    })`);
    const outer = steps.map(({ event, line, stack }) => [event, line, stack[0].variables]);
    expect(outer.slice(-4)).toEqual([
      ["line", 5, { list: [], count: 0 }],
      ["return", 6, { list: [1], count: 1 }],
      ["line", 8, { list: [1], count: 1 }],
      ["return", 9, { list: [1], count: 9 }],
    ]);
  });

  it("shows a variable of another cell, and one that has no value yet does no harm", async () => {
    await run("let made = 0;");
    const stepped = await run(`function make(isLate) { made++; return isLate && late; }
      const stepped = stepThrough(() => make(false)); const late = 1; stepped`);
    expect(stepped.recordings[0].variables).toEqual([
      ["isLate", "false"],
      ["made", "0", true],
      ["made", "1", true],
    ]);
  });

  it("keeps, of another cell, only the functions that ran", async () => {
    await run('const key = "hidden";\nfunction twice(n) {\n  return 2 * n;\n}\n// hidden too');
    const stepped = await run("stepThrough(() => twice(1))");
    expect(stepped.recordings[0].sources).toEqual(["\nfunction twice(n) {\n  return 2 * n;\n}"]);
    expect(bundleOf(stepped)["text/html"]).not.toContain("hidden");
  });

  it("shows a linked list as far as where it closes", async () => {
    const { printed } = await dataOf(`stepThrough(() => {
      const last: any = { v: 5 };
      last.to = { v: 1, to: { v: 2, to: { v: 3, to: { v: 4, to: last } } } };
      console.log(last.to);
    })`);
    expect(printed).toEqual(["{v: 1, to: {v: 2, to: {v: 3, to: {v: 4, to: {v: 5, to: ↺}}}}}"]);
  });

  it("says that it does not wait", async () => {
    expect((await dataOf("stepThrough(async () => { await 0; })")).stopped).toContain("await");
  });

  it("follows an error to the call that catches it, or ends with it", async () => {
    const { steps } = await dataOf(`const fail = () => { throw new Error("no"); };
      stepThrough(() => {
        try { fail(); } catch {
          new Stack().pop();
        }
      })`);
    const error = { event: "error", line: 4, value: "Cannot pop: the stack is empty." };
    expect(steps.at(-1)).toMatchObject({ ...error, stack: [{ name: "" }] });
  });

  it("runs no getter or toString of theirs, and takes a ring or a huge list", async () => {
    const { steps, printed } = await dataOf(`let looks = 0;
      stepThrough(() => {
        const ring: any = { get next() { return ++looks; }, toString() { looks++; } };
        ring.self = ring;
        const huge = new Array(1e6).fill(7);
        console.log("looks", looks, new Map([[1, new Set([2n])]]));
      })`);
    expect(printed).toEqual(["looks 0 Map {1 → Set {2n}}"]);
    expect(JSON.stringify(steps).length).toBeLessThan(100_000);
  });

  it.each([
    ["an empty loop", "() => { while (true) {} }", "still running"],
    ["a loop that catches all", "() => { for (;;) try { for (;;); } catch {} }", "still running"],
    ["a recursion", "function f(n = 0) { return f(n + 1) + 1; }", "no room"],
  ])("stops %s that has no end, and says so", async (_, source, reason) => {
    const { steps, stopped } = await dataOf(`stepThrough(${source})`);
    expect(steps.length).toBeGreaterThanOrEqual(100);
    expect(steps.length).toBeLessThanOrEqual(MOST_STEPS);
    expect(stopped).toContain(reason);
  });

  it("gives the start and the result of a long run", async () => {
    const { steps, stopped } = await dataOf(`stepThrough(() => {
      let sum = 0;
      for (let k = 1; k <= 9000; k++) sum += k;
      return sum;
    })`);
    expect(steps).toHaveLength(MOST_STEPS + 1);
    expect(top(steps[MOST_STEPS - 1])).toEqual({ k: 1997, sum: (1996 * 1997) / 2 });
    expect(steps.at(-1).value).toBe(40_504_500);
    expect(stopped).toContain("middle is left out");
  });

  it("is a trace table, in which their text stays text", async () => {
    const bundle = bundleOf(
      await run(`${wrongHanoi}\nstepThrough(() => playHanoi(2, () => solveHanoi(0, 1, 2, 2)))`),
    );
    expect(bundle["text/plain"]).toMatch(/Step +Call +Line +Next +Variables +Picture/);
    expect(bundle["text/plain"]).toContain("Move 1: 0 → 1");
    expect(bundle["text/plain"]).toContain("disc 2 is larger than disc 1");
    const marked = bundleOf(await run(`stepThrough(() => { const a = '"><b>'; })`));
    expect(marked["text/html"]).not.toContain("<b>");
  });

  it("says what it needs", () => {
    expect(() => stepThrough(3 as never)).toThrow("stepThrough(() => f(3))");
    expect(bundleOf(stepThrough(() => 1))["text/plain"]).toContain("no code from a cell ran");
  });
});

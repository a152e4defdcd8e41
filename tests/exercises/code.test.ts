import { beforeAll, describe, expect, it } from "vitest";
import { markAttempt } from "../../lib/course/check.js";
import { topics } from "../../lib/course/topics.js";
import { moveSingleDisc } from "../../lib/index.js";
import { faultyAttempts } from "./attempts.js";
import { disguisedAttempts } from "./disguised.js";
import { rightAttempts } from "./right/index.js";
import { marker } from "./support.js";

let mark;
beforeAll(async () => void (mark = await marker()));

describe("right solutions in other styles", () => {
  it.each(rightAttempts)("$id: $style", async ({ id, code }) => {
    const result = await mark(code);
    expect([result.id, result.verdict], result.message).toEqual([id, "correct"]);
  });

  it("number at least five for each code exercise", () => {
    const ids = topics.flatMap(({ exercises }) =>
      Object.keys(exercises).filter((id) => exercises[id].takes !== "text"),
    );
    for (const id of ["warm-up", ...ids]) {
      expect(
        rightAttempts.filter((attempt) => attempt.id === id).length,
        id,
      ).toBeGreaterThanOrEqual(5);
    }
  });
});

it.each(disguisedAttempts)("rejects $id: $fault", async ({ code, mistake }) => {
  const result = await mark(code);
  expect(result, result.message).toMatchObject({ verdict: "wrong", ...(mistake && { mistake }) });
});

describe("faulty attempts", () => {
  it.each(faultyAttempts)("%s: %s, %s", async (id, mistake, phrase, code) => {
    const result = await mark(`${code}\ncheck("${id}", f);`);
    expect(result.message).toContain(phrase);
    expect([result.id, result.verdict, result.mistake], result.message).toEqual([
      id,
      "wrong",
      mistake,
    ]);
  });

  it("have their run drawn, their printing shown, and a replay", async () => {
    const html = async (phrase) => {
      const [id, , , code] = faultyAttempts.find((attempt) => attempt[2] === phrase);
      return (await mark(`${code}\ncheck("${id}", f);`)).html;
    };
    expect(await html("Move 3")).toMatch(/Move 2: 0 → 2.*Move 3: illegal.*playHanoi\(3/s);
    expect(await html("offset of (3, 1)")).toContain("marked as wrong");
    expect(await html("oops")).toContain("here");
    expect(await html('"push 1, empty"')).toContain("console.log(queue.empty());");
  });
});

describe("what a run shows", () => {
  const dp = (extra) => `function dp(n: number) { ${extra} const s = [0, 0];
    for (let k = 2; k <= n; k++) s[k] = 1 + Math.min(s[k - 1], s[k / 2] ?? 99, s[k / 3] ?? 99);
    return s[n]; }`;
  const plain = `function rec(n: number): number { return n === 1 ? 0 :
    1 + Math.min(...[n - 1, n / 2, n / 3].filter(Number.isInteger).map((k) => rec(k))); }`;

  it("names the line of an error, also in a helper from another cell", async () => {
    const here = await mark(
      `function f(n: number) {\n  const a = n;\n  return (a as any).b.c;\n}\ncheck("warm-up", f);`,
    );
    expect(here).toMatchObject({ line: 3, message: expect.stringContaining("error at line 3:") });
    await mark("\nconst top = (s: Stack<number>) => s.peek();");
    const there = await mark('check("warm-up", () => top(new Stack()));');
    expect(there.message).toContain("at line 2 of another cell: Cannot peek");
  });

  it("refuses a part's own worked answer, and allows that of another part", async () => {
    expect((await mark(`${dp("")} check("minsteps-dp", dp);`, ["solution"])).verdict).toBe(
      "correct",
    );
    for (const attempt of ["dp", "(n: number) => dp(n)"]) {
      expect((await mark(`check("minsteps-dp", ${attempt});`)).mistake).toBe("borrowed");
    }
    const route = `check("minsteps-moves", (n: number) => { const r = [n];
      while (n > 1) r.push(n = [n - 1, n / 3, n / 2].find((k) => k % 1 === 0 && dp(k) < dp(n))!);
      return r.join(" --> "); });`;
    expect((await mark(route)).verdict).toBe("correct");
  });

  it("allows the library's solver when it is only printed beside their own result", async () => {
    const compared = dp("console.log(`library: ${new MinSteps(n).dpSolution()}`);");
    expect((await mark(`${compared} check("minsteps-dp", dp);`)).verdict).toBe("correct");
  });

  it("passes a route built on their own slow recursion, with notes", async () => {
    const { verdict, message } =
      await mark(`${plain} check("minsteps-moves", (n: number) => { const r = [n];
      while (n > 1) r.push(n = [n - 1, n / 3, n / 2].find((k) => k % 1 === 0 && rec(k) < rec(n))!);
      return r.join(" --> "); });`);
    expect(verdict).toBe("correct");
    expect(message).toMatch(/too slow for a large pile.*7 --> 6 --> 2 --> 1/);
  });

  it.each([
    ["kept", "const memo = new Map(); function f(n: number): number {"],
    ["fresh", "function f(n: number, memo = new Map()): number {"],
  ])("finds a %s memo in the plain recursion", async (kind, head) => {
    const call = (pile) => (kind === "kept" ? `f(${pile})` : `f(${pile}, memo)`);
    const result = await mark(`${head} if (n === 1) return 0; if (memo.has(n)) return memo.get(n);
      memo.set(n, 1 + Math.min(${call("n - 1")}, n % 2 ? 99 : ${call("n / 2")}, n % 3 ? 99 : ${call("n / 3")}));
      return memo.get(n); } check("minsteps-recursive", f);`);
    expect(result).toMatchObject({ partial: true, mistake: "memoised" });
  });

  it("gives the first size at which a fixed array fails, or loops for ever", async () => {
    const capped = dp("").replace("k <= n", "k <= Math.min(n, 50000)");
    expect((await mark(`${capped} check("minsteps-dp", dp);`)).message).toContain(
      "dp(50001) gave undefined",
    );
    const stuck = await mark(`${dp("while (n > 1234) {}")} check("minsteps-dp", dp);`);
    expect(stuck).toMatchObject({
      mistake: "endless-loop",
      message: expect.stringContaining("dp(1235)"),
    });
  });

  it("passes code that is right but quadratic, or slow on the clock", async () => {
    const quadratic = dp("for (let i = 0; i < n * n / 8; i++);");
    expect((await mark(`${quadratic} check("minsteps-dp", dp);`)).verdict).toBe("correct");
    const pause = "if (n === 3) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 700);";
    const slow = await mark(
      `check("warm-up", (n: number) => { ${pause} return n * (n + 1) / 2; });`,
    );
    expect(slow.verdict).toBe("correct");
  });

  it("marks a function that no compiler has seen on its results", () => {
    const solve = (a, b, c, n) =>
      n && [solve(a, c, b, n - 1), moveSingleDisc(a, b, c), solve(c, b, a, n - 1)];
    expect(markAttempt("hanoi-3A", solve).verdict).toBe("correct");
    expect(markAttempt("warm-up", (n) => n).message).toContain("yourFunction(2) gave 2");
  });
});

it("passes the code on the answer sheet", async () => {
  const exerciseOf = {
    recSolution: ["minsteps-recursive", "recSolution"],
    dpSolution: ["minsteps-dp", "dpSolution"],
    getMoves: ["minsteps-moves", "getMoves"],
    "1A": ["hanoi-1A", "moveThreeDiscs"],
    "1B": ["hanoi-1B", "moveThreeDiscs"],
    "1C": ["hanoi-1C", "moveFourDiscs"],
    "3A": ["hanoi-3A", "solveHanoi"],
    MyQueue: ["queue-class", "MyQueue"],
    tour: ["knight-tour", "tour"],
  };
  const cells = topics.flatMap(({ parts = {} }) =>
    Object.entries(parts).flatMap(([name, part]) =>
      part()
        .blocks.filter((block) => block.kind === "listing")
        .map(
          (code) =>
            `${code.lines().join("\n")}\ncheck("${exerciseOf[name][0]}", ${exerciseOf[name][1]});`,
        ),
    ),
  );
  const verdicts = [];
  for (const cell of cells) verdicts.push((await mark(cell)).verdict);
  expect(verdicts).toEqual(Object.keys(exerciseOf).map(() => "correct"));
});

describe("the formula for the number of moves", () => {
  const verdictOf = async (formula) => {
    const { verdict, partial } = await markAttempt("hanoi-3B", formula);
    return partial ? "partial" : verdict;
  };
  it.each([
    "2^n - 1",
    "O(2^n)",
    "Θ(2ⁿ)",
    "It grows exponentially.",
    "it doubles with each disc",
    "2ⁿ − 1",
    "M(n) = 2**n-1",
    "(1 << n) - 1",
    "Math.pow(2, N) - 1",
    "2*(2^(n-1) - 1) + 1",
    "$2^{n}-1$",
    "2·2ⁿ⁻¹ - 1",
  ])("passes %s", async (formula) => expect(await verdictOf(formula)).toBe("correct"));
  it.each(["2^n", "2^(n-1)"])("gives credit for %s", async (formula) =>
    expect(await verdictOf(formula)).toBe("partial"),
  );
  it.each(["n^2", "2n - 1", "3^n", "n!", "n^2 - n + 1", "1/0", "O(n^2)", "O(n 2^n)"])(
    "fails %s",
    async (formula) => expect(await verdictOf(formula)).toBe("wrong"),
  );
  it.each([
    "2^x - 1",
    "2^",
    "less than exponential",
    "linear or exponential",
    "evaluate('1')",
    "[1, 2]",
    "n.constructor",
    "1:1e9",
    "f(n) = n; 2",
    "pow",
  ])("does not evaluate %s", async (formula) =>
    expect(await verdictOf(formula)).toBe("unreadable"),
  );
});

it("says what a check was given in place of a function or a letter", () => {
  expect(markAttempt("warm-up", 6)).toMatchObject({
    verdict: "unreadable",
    message: expect.stringContaining("no brackets"),
  });
  expect(markAttempt("hanoi-2A", "move them all").verdict).toBe("unreadable");
  expect(() => markAttempt("hanoi-9", () => {})).toThrow(/no exercise "hanoi-9"/);
});

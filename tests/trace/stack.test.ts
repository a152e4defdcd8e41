import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { seededRandom } from "../../lib/measure/random.js";
import { replay } from "../../lib/topics/by-hand.js";
import { parsePops } from "../../lib/topics/stack/parse.js";
import { tracePops } from "../../lib/topics/stack/solve.js";

const stack = topicNamed("stack");
const mark = (input, written, options = {}) => markWritten(stack, input, options, written);
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);
const orders = (values) =>
  values.length === 0
    ? [[]]
    : values.flatMap((one) =>
        orders(values.filter((v) => v !== one)).map((rest) => [one, ...rest]),
      );
const CHOICES = "a. 2 1 4 3 b. 3 1 2 4 c. 1 4 3 2 d. 4 2 3 1";
const NUMBERED = "1. 2 1 3\n2. 3 1 2\n3. 1 2 3";
const [small, least] = [{ capacity: "2" }, { ask: "capacity" }];

describe("an exact answer", () => {
  it.each([
    ["3 1 2", "Impossible: 3, 1, 2 is high, low, middle"],
    ["3 1 2", "impossible, high-low-middle: 3 1 2"],
    ["3 1 2", "Impossible: when 1 is wanted, 2 lies on 1."],
    ["3 1 2", "push 1, push 2, push 3, pop 3\nimpossible: 2 lies on 1"],
    ["c a b", "Not possible, because A is under B"],
    ["1 3 2", "impossible: 1, 3, 2 is high, low, middle", { pushes: "3 2 1" }],
    ["2 3 1", "push(1), push(2), pop() -> 2,\npush(3), pop() -> 3, pop() -> 1"],
    ["2 1", "possible: push 1, push 2, pop, pop\nTotal: 4 operations"],
    ["2 1", "1. push 1 [1]\n2. push 2 [2, 1]\n3. pop [1]\n4. pop []"],
    ["2 1", "Operation,Value,Stack\npush,1,1\npush,2,1 2\npop,2,1\npop,1,"],
    ["pop top", "possible: push pop, pop pop, push top, pop top"],
    ["3 2 1", "impossible: 3 does not fit", small],
    ["2 1", "push, push, pop, pop\nThe least capacity is 2.", least],
    [CHOICES, "A and C are possible\nB: impossible, 2 lies on 1\nD) impossible: 3 lies on 2"],
    [NUMBERED, "1. possible\n2. impossible: 2 lies on 1\n3. possible"],
  ])("%s: %j is proven", (input, written, options = {}) => {
    const expected = { verdict: "correct", exact: true, reason: "checked" };
    expect(mark(input, written, options)).toMatchObject(expected);
  });

  it.each([
    ["2 4 3 1", "3", "correct", least],
    ["2 4 3 1", "least capacity: 3\npush 1, push 2, pop, push 3, push 4", "correct", least],
    ["2 4 3 1", "Answer: 4", "wrong", least],
    ["3 2 1", "impossible: 2 does not fit", "wrong", small],
    ["2 1", "Operation | Stack (top first)\npush 1 | 1\npush 2 | 1 2\npop | 1\npop | -", "wrong"],
    ["3 1 2", "impossible\nstack: 1 3", "wrong"],
    [CHOICES, "(b) and (d)", "correct"],
    [CHOICES, "Possible: A, C", "correct"],
    [CHOICES, "Choice,Possible?\nA,yes\nB,no\nC,yes\nD,no", "correct"],
    [CHOICES, "A, C", "correct", { ask: "possible" }],
    [CHOICES, "A, C", "wrong"],
    [CHOICES, "none", "wrong"],
  ])("%s: %j is %s", (input, written, verdict, options = {}) => {
    expect(mark(input, written, options)).toMatchObject({ verdict, exact: true });
  });
});

it.each([
  ["2 1 3", "Possible: No", "wrong"],
  ["2 1 3", "possible: push 1, push 2, pip, pop", "wrong"],
  ["2 3 1", "push 1, push 2, pop 2, ... not sure what comes next", "wrong"],
  ["2 3 1", "Possible. We first of all push 1 and then we just pop 1 right away.", "wrong"],
  ["3 1 2", "It cannot occur, as 1 2 3 is a high-low-middle pattern here.", "wrong"],
  ["2 3 1", "push 1\npush 2\npop -> 1\npush 3\npop -> 1\npop", "correct"],
  ["2 3 1", "2: push, push, pop\n3: push, pop\n1: pop", "correct"],
  ["2 1", "push 1, stack: 1\npush 2, stack: 12\npop, pop", "correct"],
  [CHOICES, "B, D. Possible: A, C", "correct"],
  [NUMBERED, "3 1 2", "correct"],
  [CHOICES, "B\npush 1, push 2, push 3, pop\nD", "correct"],
  ["3 1 2", "impossible: pop 3, pop 1", "correct"],
  ["2 1", "push 1, push 2, pop, pop\nso: push 1, push 2, pop, pop", "correct"],
])("%s: %j is only a draft, which is %s", (input, written, verdict) => {
  const marking = mark(input, written);
  expect(marking).toMatchObject({ verdict, exact: false });
  expect(mark(input, marking.draft)).toMatchObject({ verdict, exact: true });
});

it.each([
  [
    "4 3 2 1 0 9 8 7 6 5",
    "Possible. Push 0 to 4, then pop until the stack is empty. Push 5 to 9, then pop until the stack is empty.",
  ],
  ["2 1 4 3", "Possible. Push up to 2, pop twice, push up to 4, pop twice."],
  ["2 1", "Operation | Stack\npush 1 | -\npush 2 | 1\npop | 1 2\npop | 1"],
])("%s: %j gets no exact verdict", (input, written) => {
  expect(mark(input, written).exact).not.toBe(true);
});

it("takes just the triples that come in the order high, low, middle", () => {
  for (const pops of orders(upTo(4)))
    for (const [high, low, middle] of orders(upTo(4))) {
      const at = (value) => pops.indexOf(value);
      const isOne = low < middle && middle < high && at(high) < at(low) && at(low) < at(middle);
      const written = `impossible: ${high}, ${low}, ${middle} is high, low, middle`;
      expect(mark(pops.join(" "), written).verdict, `${pops}: ${written}`).toBe(
        isOne ? "correct" : "wrong",
      );
    }
});

it("parses what is printed, and passes no answer with one value or operation changed", () => {
  const random = seededRandom("stack");
  const possible = orders(upTo(5)).filter((pops) => tracePops(pops).possible);
  for (const pops of random.shuffled(possible).slice(0, 12)) {
    const [{ operations }, held] = [tracePops(pops), []];
    const lines = operations.map(({ op, value }) => {
      if (op === "push") held.push(value);
      else held.pop();
      return `${op} ${value}, stack: [${held.join(", ")}]`;
    });
    const written = `possible\n${lines.join("\n")}`;
    const { said } = parsePops({ kind: "pops", pops }, written);
    expect(said.filter(({ kind }) => kind === "operation")).toMatchObject(operations);
    expect(mark(pops.join(" "), written)).toMatchObject({ verdict: "correct", exact: true });
    for (const { 0: word, index } of written.matchAll(/\d|push|pop|possible/g)) {
      const swaps = { push: "pop", pop: "push", possible: "impossible" };
      const other = swaps[word] ?? random.pick(upTo(6).filter((value) => value !== Number(word)));
      const changed = written.slice(0, index) + other + written.slice(index + word.length);
      expect(mark(pops.join(" "), changed).verdict, changed).not.toBe("correct");
    }
  }
});

describe("the board", () => {
  const follow = (input, written) =>
    replay(stack.byHand(stack.read(input, {}).question), written)?.at(-1);

  it("follows the lesson's form, and keeps its words", () => {
    const begun = follow("1 2 0", "possible: push 0, push 1, pop");
    expect(begun.after("push").written).toBe("possible: push 0, push 1, pop 1, push 2");
    const done = follow("1 2 0", "possible: push 0, push 1, pop, push 2, pop, pop");
    expect(done.isFinished).toBe(true);
    expect(mark("1 2 0", done.written)).toMatchObject({ verdict: "correct", exact: true });
  });

  it.each(["push 1", "push 0, stack: 0 1", "do not push 0"])("leaves %j alone", (written) => {
    expect(follow("1 2 0", written)).toBeUndefined();
  });

  it("writes what is read before the block, with no hint of the verdict", () => {
    const { written } = follow("2 0 1", "push, push, push, pop");
    const [blocked, open] = ["2 0 1", "2 1 0"].map((input) => mark(input, written));
    expect(blocked).toMatchObject({ verdict: "wrong", exact: true, step: 5 });
    expect(blocked.message.replace("0", "1")).toBe(open.message);
  });
});

import { describe, expect, it } from "vitest";
import { seededRandom } from "../../lib/measure/random.js";
import { ask, lines, right, slip } from "./asking.js";

const random = seededRandom("postfix");
const ranks = { "+": 1, "-": 1, "*": 2, "/": 2, "%": 2, "^": 3 };

/** An expression's tree, as [left, operator, right]. */
function tree(depth, operators, leaf) {
  if (depth === 0) return leaf();
  const child = () => tree(random.integer(0, depth - 1), operators, leaf);
  return [child(), random.pick([...operators]), child()];
}
const postorder = (t) =>
  Array.isArray(t) ? [...postorder(t[0]), ...postorder(t[2]), t[1]] : [`${t}`];

function infix(t, least = 0) {
  if (!Array.isArray(t)) return t;
  const [rank, toRight] = [ranks[t[1]], Number(t[1] === "^")];
  const text = infix(t[0], rank + toRight) + t[1] + infix(t[2], rank + 1 - toRight);
  return rank < least ? `(${text})` : text;
}

describe("to-postfix", () => {
  it("gives the tree's postorder, and takes it spaced or run together", () => {
    for (let i = 0; i < 300; i++) {
      const t = tree(4, "+-**/%^", () => random.pick([...(i % 3 ? "ABCDEI" : "0123x")]));
      const { result, check } = ask("to-postfix", infix(t));
      expect(result).toEqual(postorder(t));
      for (const written of [" ", "", ", "].map((gap) => result.join(gap)))
        expect(check(written), written).toMatchObject(right);
    }
  });

  it.each([
    ["A*(B+C)*D", "Postfix: ABC+*D*"],
    ["A/(B*C)", "abc*/"],
    ["A × [B − C]", "`A B C − ×`"],
    ["A*B+C", "/* A B * C + */"],
    ["A*B+C", "**AB*C+**"],
    ["rate * (10 + 2.5)", "rate 10 2.5+*"],
    ["A+B*C", "A\nA\nAB\nAB\nABC\nABC*+"],
  ])("takes %s as %j", (input, written) => {
    expect(ask("to-postfix", input).check(written)).toMatchObject(right);
  });

  it.each([
    ["10 + 3 * 5", "1035*+"],
    ["A+B*C", "Result: **ABC*+**"],
    ["A+B*C", "/*\n * ABC*+\n */"],
    [
      "A+B*C",
      "Token | Stack | Output\nA | | A\n+ | + | A\nB | + | AB\n* | + * | AB\nC | + * | ABC\n | | ABC*+",
    ],
    ["A+B*C", "A   A\n+  +  A\nB  +  AB\n*  +*  AB\nC  +*  ABC\nABC*+"],
    ["A+B*C", "A+B*C\nA+BC*\nABC*+"],
    ["A+B*C", "A+B*C = ABC*+"],
    ["A+B*C", "A+B*C -> ABC*+"],
    ["A+B*C", "A+B*C\nA+(BC*)\nABC*+"],
  ])("never calls %s exactly wrong for %j", (input, written) => {
    expect(ask("to-postfix", input).check(written)).not.toMatchObject({
      verdict: "wrong",
      exact: true,
    });
  });

  it("names slips, and misses no star", () => {
    expect(ask("to-postfix", "A-B+C").check("ABC+-")).toMatchObject(slip("kept-equal"));
    expect(ask("to-postfix", "A^B^C").check("AB^C^")).toMatchObject(slip("power-to-left"));
    expect(ask("to-postfix", "A*B+C").check("AB*C+**").verdict).toBe("wrong");
  });
});

describe("eval-postfix", () => {
  it.each(["real", "whole"])("gives the tree's value, with %s division", (divide) => {
    const valueOf = (t) => {
      if (!Array.isArray(t)) return t;
      const [a, b] = [valueOf(t[0]), valueOf(t[2])];
      const quotient = Math.abs(b) < 1e-9 ? NaN : divide === "whole" ? Math.trunc(a / b) : a / b;
      return { "+": a + b, "-": a - b, "*": a * b, "/": quotient }[t[1]];
    };
    for (let i = 0; i < 200; i++) {
      const t = tree(3, "+-*/", () => random.integer(-4, 12));
      const asking = () => ask("eval-postfix", postorder(t), { divide });
      if (Number.isNaN(valueOf(t))) {
        expect(asking).toThrow(/divides by zero/);
        continue;
      }
      const { result, states, check } = asking();
      expect(result).toEqual([expect.closeTo(valueOf(t), 9)]);
      expect(check(lines(states)), lines(states)).toMatchObject(right);
    }
  });

  it("takes a third as a fraction or rounded, but no other number", () => {
    const { check } = ask("eval-postfix", "2 3 / 6 *");
    const withThird = (third) => check(`2\n2 3\n${third}\n${third} 6\n4`);
    for (const third of ["2/3", "0.67", "0.66", "0.6667"])
      expect(withThird(third)).toMatchObject(right);
    for (const third of ["0.68", "1", "3/2"]) expect(withThird(third).verdict).toBe("wrong");
  });

  it("reads powers, remainders and digits with no spaces", () => {
    expect(ask("eval-postfix", "23^5%").result).toEqual([3]);
    expect(ask("eval-postfix", "-7 2 %").result).toEqual([-1]);
  });

  it("goes on from a slip", () => {
    const marking = ask("eval-postfix", "8 2 - 3 *").check("8\n8 2\n5\n5 3\n15");
    expect(marking).toMatchObject({ verdict: "wrong", step: 3, steps: { right: 4, of: 5 } });
  });

  it.each([
    "8: 8\n2: 8 2\n-: 6\n3: 6 3\n*: 18",
    "Token | Stack\n8 | 8\n2 | 8 2\n- | 6\n3 | 6 3\n* | 18",
    "8  [8]\n2  [8, 2]\n-  [6]\n3  [6, 3]\n*  [18]",
    "[8] [8, 2] [6] [6, 3] [18]",
    "8 -> 8 2 -> 6 -> 6 3 -> 18",
    "8; 8 2; 6; 6 3; 18",
  ])("never calls %j exactly wrong", (written) => {
    expect(ask("eval-postfix", "8 2 - 3 *").check(written)).not.toMatchObject({
      verdict: "wrong",
      exact: true,
    });
  });
});

describe("circular-queue", () => {
  it.each(["cleared", "kept"])("puts the nth value in slot n mod M, with slots %s", (dequeued) => {
    for (let n = 0; n < 100; n++) {
      const [size, calls, states, values] = [random.integer(1, 5), [], [], []];
      for (let gone = 0; calls.length < 12;) {
        const held = values.length - gone;
        if (held === size || (held > 0 && random.integer(0, 1))) {
          calls.push("dequeue");
          gone++;
        } else calls.push(`enqueue ${values[values.push(random.integer(1, 6)) - 1]}`);
        const slots = Array(size).fill(null);
        values.forEach(
          (value, i) => (i >= gone || dequeued === "kept") && (slots[i % size] = value),
        );
        states.push(slots);
      }
      const answer = ask("circular-queue", calls, { size: `${size}`, dequeued });
      expect(answer.states).toEqual(states);
      const written = lines(states.map((slots) => slots.map((value) => value ?? "_")));
      expect(answer.check(written), written).toMatchObject(right);
    }
  });

  const { check } = ask(
    "circular-queue",
    "enqueue(A); enqueue(B); dequeue(); enqueue(C); enqueue(D)",
    { size: "3" },
  );

  it.each([
    "A - -\nA B -\n- B -\n- B C\nD B C",
    "enqueue A: [A, _, _]\nenqueue B: [A, B, _]\ndequeue: [_, B, _]\nenqueue C: [_, B, C]\nenqueue D: [D, B, C]",
    "A _ _ front=0 rear=1\nA B _ front=0 rear=2\n_ B _ front=1 rear=2\n_ B C front=1 rear=0\nD B C front=1 rear=1",
  ])("takes %j", (written) => expect(check(written)).toMatchObject(right));

  it("names slips, and checks the ends where they are stated", () => {
    expect(check("A _ _\nA B _\nB _ _\nB C _\nB C D")).toMatchObject(slip("shifted-forward"));
    expect(check("A _ _\nA B _\nA B _\nA B C\nD B C").message).toContain("--dequeued kept");
    expect(check("Step 1: A _ _ rear=2").message).toMatch(/rear.*you have 2, but it should be 1/);
  });
});

it.each([
  ["to-postfix", "(A + B", {}, /"\(", at token 1, is a bracket that is never closed/],
  ["to-postfix", "A + B)", {}, /no opening bracket/],
  ["to-postfix", "(A + B]", {}, /no opening bracket/],
  ["to-postfix", "A B +", {}, /"B", at token 2, needs an operator/],
  ["to-postfix", "-A", {}, /needs an operand/],
  ["to-postfix", "A +", {}, /ends with an operator/],
  ["to-postfix", "A & B", {}, /"&", at token 2, is not/],
  ["to-postfix", "A" + "+A".repeat(100), {}, /201 tokens, past the limit/],
  ["eval-postfix", "1 + 2", {}, /needs two operands/],
  ["eval-postfix", "1 2 3 +", {}, /2 values are left/],
  ["eval-postfix", "A B +", {}, /is not a number/],
  ["eval-postfix", "1 0 /", {}, /token 3: it divides by zero/],
  ["eval-postfix", "99 99 ^", {}, /past the limit/],
  [
    "circular-queue",
    "enqueue 1, enqueue 2",
    { size: "1" },
    /Operation 2, enqueue 2, finds the queue full/,
  ],
  ["circular-queue", "dequeue", { size: "3" }, /finds the queue empty/],
  ["circular-queue", "enqueue 1", {}, /--size 5/],
])("%s refuses bad input (%#)", (name, input, options, cause) => {
  expect(() => ask(name, input, options)).toThrow(cause);
});

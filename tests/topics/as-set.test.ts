import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readQuestionSet } from "../../lib/course/question-set.js";
import { answerSheet } from "../../lib/course/sheet.js";
import { topicNamed } from "../../lib/course/topics.js";
import { writeJson } from "../../lib/document/json.js";
import { writeText } from "../../lib/document/text.js";
import { radixAnswer, stackAnswer, tracePops } from "../../lib/index.js";
import { answerTo, optionsFor } from "../../lib/topics/topic.js";

const dataOf = (answer) => JSON.parse([...writeJson(answer.data())].join(""));
const answer = (name, input, options = {}) =>
  answerTo(topicNamed(name), input, optionsFor(topicNamed(name), options));
const json = (...question) => dataOf(answer(...question));
const text = (...question) => [...writeText(answer(...question))].join("");

describe("stack choices", () => {
  test.each([
    "a. 2 1 4 3\nb. 3 1 2 4\nc. 1 4 3 2\nd. 4 2 3 1",
    "A) 2 1 4 3 B) 3 1 2 4 C) 1 4 3 2 D) 4 2 3 1",
    "(a) 2, 1, 4, 3; (b) 3, 1, 2, 4; (c) 1, 4, 3, 2; or (d) 4, 2, 3, 1.",
    "A: 2143\r\nB: 3124\r\nC: 1432\r\nD: 4231\r\n",
    "a.2143 b.3124 c.1432 d.4231",
    "- **A.** `2 1 4 3`\n- **B.** `3 1 2 4`\n- **C.** `1 4 3 2`\n- **D.** `4 2 3 1`",
    "A. (2, 1, 4, 3)   C. (1, 4, 3, 2)\nB. (3, 1, 2, 4)   D. (4, 2, 3, 1)",
    "A.\n2 1 4 3\n\nB.\n3 1 2 4\n\nC.\n1 4 3 2\n\nD.\n4 2 3 1",
    "A. b a d c B. c a b d C. a d c b D. d b c a",
    "A. B A D C\nB. C A B D\nC. A D C B\nD. D B C A.",
    "Option A: 2 1 4 3\nOption B: 3 1 2 4\nOption C: 1 4 3 2\nOption D: 4 2 3 1",
    "3. Which cannot occur?\nA. 2 1 4 3\nB. 3 1 2 4\nC. 1 4 3 2\nD. 4 2 3 1\nE. None of these\n\nSay why.",
    "choice,sequence\nA,2,1,4,3,\nB,3,1,2,4,\nC,1,4,3,2,\nD,4,2,3,1,",
    '"choice";"sequence"\n"A";"2 1 4 3"\n"B";"3 1 2 4"\n"C";"1 4 3 2"\n"D";"4 2 3 1"',
    "sequence,choice\n2 1 4 3,A\n3 1 2 4,B\n1 4 3 2,C\n4 2 3 1,D",
    "| Choice | Order |\n|---|---|\n| A | 2 1 4 3 |\n| B | 3 1 2 4 |\n| C | 1 4 3 2 |\n| D | 4 2 3 1 |",
    "A,B,C,D\n2,3,1,4\n1,1,4,2\n4,2,3,3\n3,4,2,1",
    "Week 4\n2 1 4 3\n3 1 2 4\n\n1 4 3 2\n4 2 3 1\n",
    "2143\n3124\n1432\n4231",
    "[[2,1,4,3],[3,1,2,4],[1,4,3,2],[4,2,3,1]]",
    "b a d c\nc a b d\na d c b\nd b c a",
  ])("%j", (pasted) => {
    expect(json("stack", pasted)).toMatchObject({ possible: ["A", "C"], impossible: ["B", "D"] });
  });

  test.each([
    ["1. 2 1 3\n2. 3 1 2", ["2"]],
    ["1) 3 1 2 2) 2 1 3", ["1"]],
    ["1. 3 1 2. 2. 2 1 3.", ["1"]],
    ["(1) 213 (2) 312", ["2"]],
    ["1. Which cannot occur?\n1. 2 1 3\n2. 3 1 2", ["2"]],
    ["(i) 2 1 3 (ii) 3 1 2 (iii) 1 2 3", ["II"]],
    ["B) 2 1 3\nC) 3 1 2", ["C"]],
    ["(3, 2, 1) (3, 1, 2) (2, 1, 3)", ["B"]],
  ])("%j keeps its own labels", (pasted, impossible) => {
    expect(json("stack", pasted).impossible).toEqual(impossible);
  });

  test.each(["4 3\n2 1", "1. 4\n2. 3\n3. 2\n4. 1", "C) 4 3 2 1", "(4, 3, 2, 1)"])(
    "%j is one printout",
    (typed) => expect(json("stack", typed).pops).toEqual([4, 3, 2, 1]),
  );

  test("the wording's push order, capacity and question are used, and an option outranks them", () => {
    const pasted =
      "The values 3, 2, 1 are pushed in that order on a stack of capacity 2. Which can be printed?\n" +
      "a) 1 2 3\nb) 2 1 3\nc) 3 1 2";
    expect(json("stack", pasted).possible).toEqual(["B", "C"]);
    expect(text("stack", pasted)).toMatch(
      /^Which printouts are possible[^]*read as: [^]*holds at most 2/,
    );
    expect(json("stack", pasted, { capacity: 3 }).possible).toEqual(["A", "B", "C"]);
    expect(json("stack", "Push 3 down to 1.\na) 1 3 2\nb) 3 1 2").impossible).toEqual(["A"]);
  });

  test("a bad choice is named", () => {
    expect(() => json("stack", "a. 1 2 3\nb. 1 1 2")).toThrow(/^choice B: "1" is repeated/);
    expect(() => json("stack", "4 6 8 7 5\n3 2 9 0 4")).toThrow(/"4" is repeated/);
  });
});

test.each([
  "pushed = [7,3,5], popped = [3,5,7]",
  "popped = [3, 5, 7]\npushed = [7, 3, 5]",
  "Input: pushed = [7,3,5], popped = [3,5,7]\nOutput: true\nExplanation: push(7), push(3), pop() -> 3",
  '{"pushed": [7, 3, 5], "popped": [3, 5, 7]}',
  "Push order: 7 3 5\nPop order: 3 5 7",
  "pushed,7,3,5\npopped,3,5,7",
  "popped,pushed\n3,7\n5,3\n7,5\n",
  "Week 4\npushed;popped;\n7;3;\n3;5;\n5;7;",
  "7, 3, 5 are pushed in that order. Can the pops print 3, 5, 7?",
  "Can a stack print 3 5 7 if the pushes are 7 3 5?",
])("both lists of %j are read", (pasted) => {
  expect(json("stack", pasted)).toMatchObject({
    pushes: [7, 3, 5],
    pops: [3, 5, 7],
    possible: true,
  });
});

/** Every printout of 0 to n - 1, by trying each push and pop that the capacity allows. */
function printouts(n, capacity, next = 0, stack = [], printed = []) {
  if (printed.length === n) return [printed.join()];
  const canPush = next < n && stack.length < capacity;
  return [
    ...(canPush ? printouts(n, capacity, next + 1, [...stack, next], printed) : []),
    ...(stack.length
      ? printouts(n, capacity, next, stack.slice(0, -1), [...printed, stack.at(-1)])
      : []),
  ];
}

test("a capacity, and the least one, agree with trying every run", () => {
  const reachable = [1, 2, 3, 4, 5, 6].map((capacity) => new Set(printouts(6, capacity)));
  const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
  fc.assert(
    fc.property(order, fc.integer({ min: 1, max: 6 }), (pops, capacity) => {
      const trace = tracePops(pops, undefined, capacity);
      expect(trace.possible).toBe(reachable[capacity - 1].has(pops.join()));
      const least = reachable.findIndex((set) => set.has(pops.join())) + 1;
      expect(trace.blocked ? 0 : trace.depth).toBe(least);
    }),
    { numRuns: 1000 },
  );
  expect(text("stack", "4 3 2 1", { capacity: 3 })).toMatch(/4 does not fit[^]*would do is 4/);
  expect(text("stack", "2 4 3 1", { ask: "capacity" })).toContain("The least capacity is 3.");
});

describe("what operations print", () => {
  test.each([
    "PUSH(S, 6), PUSH(S, 2), POP(S), PUSH(S, 9), PUSH(S, 5), POP(S)",
    "PUSH(S,6), PUSH(S,2), POP(S), PUSH(S,9), PUSH(S,5), and POP(S).",
    "push 6, push 2, pop, push 9, push 5, then pop",
    "Stack<Integer> s = new Stack<>();\ns.push(6); s.push(2);\nSystem.out.println(s.pop()); // first\ns.push(9);\ns.push(5);\ns.pop();",
    "1. push(6)\n2. push(2)\n3. pop()\n4. push(9)\n5. push(5)\n6. pop()",
    "operation,value\npush,6\npush,2\npop,\npush,9\npush,5\npop,",
    "value,operation\n6,push\n2,push\n,pop\n9,push\n5,push\n,pop",
    "6 2 - 9 5 -",
    "6 2 * 9 5 *",
    '["MyStack","push","push","pop","push","push","pop"]\n[[],[6],[2],[],[9],[5],[]]',
  ])("%j", (run) => {
    expect(json("stack", run, { run: true })).toMatchObject({ printed: [2, 5], left: [6, 9] });
  });

  test("named operations need no flag, and a pop too many is refused", () => {
    expect(json("stack", "push a, push a, peek, size, pop, empty").printed).toEqual([
      "a",
      2,
      "a",
      false,
    ]);
    expect(() => json("stack", "a - -", { run: true })).toThrow(/Operation 3 is a pop/);
  });

  test.each([
    "ENQUEUE(Q, 8), ENQUEUE(Q, 5), DEQUEUE(Q), QUEUE-EMPTY(Q)",
    '["MyQueue", "push", "push", "pop", "empty"]\n[[], [8], [5], [], []]',
    'Input\n["MyQueue","push","push","pop","empty"]\n[[],[8],[5],[],[]]\nOutput\n[null,null,null,8,false]',
  ])("the queue of %j", (run) => expect(json("queue", run).results).toEqual([8, false]));
});

describe("radix", () => {
  const numbers = fc.array(fc.integer({ min: 0, max: 5000 }), { minLength: 1, maxLength: 12 });
  const base = fc.constantFrom(2, 8, 10, 16);

  test("the order after a pass is a stable sort by the digits so far, from either end", () => {
    fc.assert(
      fc.property(numbers, base, fc.nat(), fc.boolean(), (values, base, k, msd) => {
        const width = Math.max(...values).toString(base).length;
        const pass = (k % width) + 1;
        const key = (value) =>
          msd ? Math.floor(value / base ** (width - pass)) : value % base ** pass;
        const typed = values.map((value) => value.toString(base)).join(", ");
        expect(dataOf(radixAnswer(typed, { inputBase: base, pass, msd }))).toMatchObject({
          base,
          order: values.toSorted((a, b) => key(a) - key(b)),
          sorted: values.toSorted((a, b) => a - b),
        });
      }),
    );
  });

  test("most significant first sorts negative numbers, and words of any length", () => {
    const words = fc.array(fc.stringMatching(/^[abc]{1,4}$/), { minLength: 1 });
    const signed = fc.array(fc.integer({ min: -300, max: 300 }), { minLength: 1 });
    fc.assert(
      fc.property(fc.oneof(words, signed), fc.boolean(), (values, counts) => {
        const sort = radixAnswer(values, { msd: true, counts });
        const sorted = values.toSorted((a, b) => (a < b ? -1 : Number(a > b)));
        expect(dataOf(sort).sorted).toEqual(sorted);
        expect([...writeText(sort)].join("")).toContain(`: ${sorted.join(" ")}\n`);
      }),
    );
  });

  test("the counts and start indexes place each value where the pass leaves it", () => {
    fc.assert(
      fc.property(numbers, base, (values, base) => {
        let before = values;
        dataOf(radixAnswer(values, { base, counts: true })).passes.forEach((pass, place) => {
          const digit = (value) => Math.floor(value / base ** place) % base;
          const [next, after] = [[...pass.starts], []];
          for (const value of before) after[next[digit(value)]++] = value;
          expect(pass.order).toEqual((before = after));
          expect(pass.counts).toEqual(next.map((end, i) => end - pass.starts[i]));
        });
      }),
    );
  });

  test("values typed in another base are written as they were typed", () => {
    expect(text("radix", "101 011 110 001", { inputBase: 2 })).toContain("pass 1: 110 101 011 001");
    expect(json("radix", "value\nFF\nA0\n1E5\n20", { "input-base": 16 }).values).toEqual([
      255, 160, 485, 32,
    ]);
    expect(json("radix", "0x1F, 0x0A").values).toEqual([31, 10]);
    expect(() => json("radix", "101 012", { inputBase: 2 })).toThrow(
      /"012" is not a number in base 2/,
    );
    expect(() => json("radix", "12 7", { pass: 3 })).toThrow(/the sort takes 2 passes/);
  });

  test.each([
    ["Sort 64, 318, 7 and 252 using radix sort. Show each pass.", { values: [64, 318, 7, 252] }],
    ["Give the order after the second pass of radix sort on: 64 318 7", { order: [7, 318, 64] }],
    [
      "Use MSD radix sort on the words tan, sea, toe.",
      { msd: true, sorted: ["sea", "tan", "toe"] },
    ],
    ["Radix sort the binary keys 101 011 110.", { base: 2, values: [5, 3, 6] }],
  ])("%j is read with its wording", (pasted, gives) => {
    expect(json("radix", pasted)).toMatchObject(gives);
  });

  test("a number with thousands of digits has a short trace", () => {
    expect(text("radix", `${"123456789".repeat(600)} 5`).length).toBeLessThan(6000);
  });
});

test("the library and question sets take the same options", () => {
  expect(dataOf(stackAnswer([4, 3, 2, 1], { capacity: 3 })).possible).toBe(false);
  const questions = [
    { topic: "stack", input: "a b - -", options: { run: true } },
    { topic: "stack", options: { run: "a - b" } },
    { topic: "stack", choices: ["3 2 1", "1 2 3"], options: { capacity: 2, ask: "possible" } },
    {
      topic: "radix",
      input: ["101", "011"],
      options: { "input-base": 2, msd: true, counts: false },
    },
  ];
  const sheet = answerSheet(readQuestionSet(JSON.stringify({ version: 1, questions })));
  expect(dataOf(sheet).questions.map(({ answer }) => answer)).toMatchObject([
    { printed: ["b", "a"] },
    { left: ["b"] },
    { possible: ["B"] },
    { sorted: [3, 5], msd: true },
  ]);
});

test.each(["stack", "radix", "queue", "hanoi"])("%s refuses 40 MB of values unread", (name) => {
  expect(() => json(name, "1 ".repeat(20_000_000))).toThrow(/too many|one whole number/);
});

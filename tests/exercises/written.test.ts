import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { seededRandom } from "../../lib/measure/random.js";
import { topicNamed, topics } from "../../lib/course/topics.js";
import { answerTo } from "../../lib/topics/topic.js";
import { markWritten } from "../../lib/course/written.js";
import cases from "../support/typed-cases.json" with { type: "json" };
import { sampleSize } from "../support/sample.js";

const mark = (topic, input, written, options = {}) =>
  markWritten(topicNamed(topic), input, options, written);

it.each(cases.answers)("$topic $input: $answer", ({ topic, input, answer, ...expected }) => {
  expect(mark(topic, input, answer)).toMatchObject(expected);
});

/** Tests that all of `right` pass, and that each of `faulty` gets its step and mistake. */
function marks(topic, input, { options, right = [], faulty = [], unreadable = [] }) {
  describe(`${topic} ${input}`, () => {
    it.for(right)("passes %j", (written) => {
      const { verdict, message } = mark(topic, input, written, options);
      expect(verdict, message).toBe("correct");
    });
    it.for(faulty)("finds the fault in %j", ([written, step, mistake, phrase = ""]) => {
      const marking = mark(topic, input, written, options);
      expect([marking.verdict, marking.step, marking.mistake], marking.message).toEqual([
        "wrong",
        step,
        mistake,
      ]);
      expect(marking.message).toContain(phrase);
    });
    it.for([...unreadable, "I have no idea"])("cannot read %j", (written) => {
      const { verdict, message } = mark(topic, input, written, options);
      expect(verdict, message).toBe("unreadable");
      expect(message).toMatch(/^Line \d+, ".*as in/s);
    });
  });
}

marks("minsteps", "7", {
  right: [
    "7-6-3-1",
    "7\n6\n3\n1",
    "[7, 6, 2, 1]",
    "3 steps: 7 → 6 → 3 → 1.",
    "7 -> 6 -> 3 -> 1 (3 moves)",
    "7 - 1 = 6\n6 / 2 = 3\n3 / 3 = 1",
    "7->6, 6->3, 3->1",
    "-1, /2, /3",
    "subtract 1, halve, divide by 3",
    "7 → 6 (−1) → 2 (÷3) → 1 (÷2)",
    "Steps: 3\nMoves: 7 --> 6 --> 3 --> 1",
    "1. 7 -> 6\n2. 6 -> 3\n3. 3 -> 1",
    "Week 4\n\n**7 6 3 1**",
    "1 <- 3 <- 6 <- 7",
    "7 to 6 to 3 to 1",
    "n = 7: 7, 6, 3 and 1",
    "6 3 1",
    "i think 7 6 3 1",
  ],
  faulty: [
    ["7 6 5 4 2 1", 2, undefined, "is legal"],
    ["7 6 3 1 0", 4, "past-one"],
    ["7 6 5 1", 2, undefined, "move 3 is illegal"],
    ["7 3 1", 1, "illegal-move"],
    ["7 6 3", 3, undefined, "stops at 3"],
    ["/2, /3", 1, "illegal-move"],
    ["4 steps: 7 6 3 1", 4, "base-case-one"],
    ["8 4 2 1", 1, undefined, "start at 7"],
  ],
  unreadable: ["3", "7 -> 3.5 -> 1"],
});
marks("minsteps", "1", { right: ["1", "0 steps"], faulty: [["1 0", 1, "past-one"]] });
marks("minsteps", "1000", { right: ["1,000 → 999 → 333 → 111 → 37 → 36 → 18 → 9 → 3 → 1"] });
marks("minsteps", "28", { faulty: [["28 14 7 6 2 1", 1, "greedy", "legal"]] });

marks("hanoi", "2", {
  right: [
    "0>2 0>1 2>1",
    "0 2\n0 1\n2 1",
    "(0,2), (0,1), (2,1)",
    "[[0,2],[0,1],[2,1]]",
    "0-2, 0-1, 2-1",
    "AC AB CB",
    "02 01 21",
    "0 to 2, then 0 to 1, then 2 to 1.",
    "1 → 3; 1 → 2; 3 → 2",
    "left to right\nleft to middle\nright to middle",
    "Move 1: disc 1 from tower 0 to tower 2\nMove 2: disc 2 from tower 0 to tower 1\nMove 3: disc 1 from tower 2 to tower 1\nTotal: 3 moves",
    "Disk 1: A -> C\nDisk 2: A -> B\nDisk 1: C -> B",
    "Move disk 0 from rod A to rod C\nMove disk 1 from rod A to rod B\nMove disk 0 from rod C to rod B",
    "moveSingleDisc(from, spare, to); // small\nmoveSingleDisc(from, to, spare);\nmoveSingleDisc(spare, to, from);",
    "| Move | Disc | From | To |\n|--|--|--|--|\n| 1 | 1 | 0 | 2 |\n| 2 | 2 | 0 | 1 |\n| 3 | 1 | 2 | 1 |",
    "1: 0->2\n2: 0->1\n3: 2->1",
    "disc 1 to tower 2, disc 2 to tower 1, disc 1 to tower 1",
    "Disk 1 -> C\nDisk 2 -> B\nDisk 1 -> B",
    "small 0->2, large 0->1, small 2->1",
    "small to C, big to B, small to B",
    "1. 0->2 2. 0->1 3. 2->1",
    "Question 2\n- Move the top disc from A to C\n- A to B\n- C to B",
  ],
  faulty: [
    ["0->1, 1->2, 0->1, 2->1", 1, undefined, "legal"],
    ["A->B, A->C, B->C", 1, "wrong-target", "tower C"],
    ["0->2, 1->0", 2, "empty-tower"],
    ["1->3, 1->3", 2, "larger-on-smaller", "tower 3"],
    ["0->2, 0->3", 2, "no-such-tower"],
    ["disc 1 to 2, disc 2 to 2, disc 1 to 0", 2, "larger-on-smaller"],
    ["0->2, 0->1", 3, undefined, "not yet"],
    ["disc 1 from 0 to 2, disc 1 from 0 to 1", 2, undefined, "not on top"],
  ],
  unreadable: ["0->2, 0->, 2->1", "0->2, disc 2 to 1, 2->1"],
});
marks("hanoi", "1", { right: ["1->2", "0->1"] });
marks("hanoi", "2", { options: { to: "2" }, right: ["A->B, A->C, B->C"] });
marks("hanoi", "64", { options: { move: "2" }, right: ["0->1"], faulty: [["0->2", 1, undefined]] });

marks("stack", "2 1 3", {
  right: [
    "Possible",
    "yes",
    "It is possible.",
    "push 1 push 2 pop pop push 3 pop",
    "push, push, pop, pop, push, pop",
    "Possible:\n1. Push 1\n2. Push 2\n3. Pop 2\n4. Pop 1\n5. Push 3\n6. Pop 3",
    "push 1, 2; pop twice; push 3; pop",
    "push 1-2, pop x2, push 3, pop",
    "push 1, push 2, pop them all, push 3, pop the rest",
    "s.push(1); s.push(2); s.pop(); s.pop(); s.push(3); s.pop();",
    "push 1 [1]\npush 2 [1, 2]\npop [1]\npop []\npush 3 [3]\npop []",
    "push1 push2 pop2 pop1 push3 pop3",
    "| Operation | Stack | Output |\n|---|---|---|\n| push 1 | 1 | |\n| push 2 | 1 2 | |\n| pop | 1 | 2 |\n| pop | | 2 1 |\n| push 3 | 3 | 2 1 |\n| pop | | 2 1 3 |",
    "Yes, 2 1 3 is possible.\npush 1, push 2, pop (prints 2), pop (prints 1), push 3, and pop.",
    "Possible, because you can push 1, push 2, pop, pop, push 3, pop",
  ],
  faulty: [
    ["push 1, push 2, push 3, pop, pop, pop", 3, "only-full-reversal"],
    ["impossible: a stack can only reverse its input", 1, "only-full-reversal"],
    ["not possible", 1, undefined],
    ["push 1, pop", 2, undefined, "needs 2"],
    ["push 1, push 2, pop 1", 3, "popped-buried-value"],
    ["pop", 1, undefined, "empty"],
    ["push 1, push 2, pop", 4, undefined, "stop before 1"],
  ],
  unreadable: ["maybe"],
});
marks("stack", "4 6 8 7 5 3 2 9 0 1", {
  right: [
    "impossible",
    "No.",
    "cant be done, 1 is on top of 0",
    "It isn't possible",
    "Impossible: 0 is blocked by 1",
    "impossible, blocked at 0",
    "impossible (0)",
    "Can't be done: 0 is buried under 1.",
    "Impossible. After popping 9 the stack holds 0 and 1, and you cannot pop 0 because 1 is above it.",
    "Impossible\npush 0, 1, 2, 3, 4, pop, push 5, 6, pop, push 7, 8, pop, pop, pop, pop, pop, push 9, pop\n1 lies on 0",
    "impossible because 1 must be popped before 0",
  ],
  faulty: [
    ["possible", 1, undefined],
    ["impossible: 3 is on top of 2", 1, undefined, "not 3 lying on 2"],
    ["impossible: 0 is on top of 1", 1, undefined],
    ["impossible, blocked at 5", 1, undefined],
  ],
});
it("does not vouch for a reason that it cannot read", () => {
  const message = (written) => mark("stack", "3 1 2", written).message;
  expect(message("impossible because 3 is too big")).toContain("Only that verdict was marked");
  expect(message("It is impossible")).not.toContain("Only that verdict");
});
marks("stack", "3 2 1 6 4 5", {
  right: [
    "impossible: push 1, pop all gets nowhere\npush 1, push 2, push 3, pop all, push 4, push 5, push 6, pop",
  ],
});
marks("stack", "c a b", {
  right: ["Impossible: B is on top of A"],
  faulty: [["possible: push a, push b, push c, pop c, pop a, pop b", 5, "popped-buried-value"]],
});
marks("stack", "2 3", {
  options: { pushes: "3 2 1" },
  right: ["push 3, push 2, pop, pop", "push 3, push 2, pop, pop, push 1"],
});

marks("queue", "push 1, push 8, pop, push 3, peek, pop, empty, pop, empty", {
  right: [
    "1 8 8 False 3 True",
    "[null, null, 1, null, 8, 8, false, 3, true]",
    "1; 8; 8; no; 3; yes.",
    "1, 8, 8, not empty, 3, empty",
    "1\n8\n8\nnon-empty\n3\nis empty",
    "pop, peek, pop, empty, pop, empty\n1 8 8 false 3 true",
    "1 8 8 0 3 1",
    "first pop gives 1, then 8, 8, false, 3 and true.",
    "Results: 1, 8, 8, F, 3 and T",
    "pop -> 1\npeek -> 8\npop -> 8\nempty -> false\npop -> 3\nempty -> true",
    "push 1: -\npush 8: -\npop: 1\npush 3: -\npeek: 8\npop: 8\nempty: false\npop: 3\nempty: true",
    "q.push(1);\nq.push(8);\nq.pop(); // returns 1\nq.push(3);\nq.peek(); // 8\nq.pop(); // 8\nq.empty(); // false\nq.pop(); // 3\nq.empty(); // true",
    "1. 1\n2. 8\n3. 8\n4. false\n5. 3\n6. true",
  ],
  faulty: [
    ["8 3 3 false 1 true", 3, "last-in-first-out"],
    ["1 3 8 false 3 true", 5, "stale-front"],
    ["1 3 3 false 8 true", 5, "refilled-too-early"],
    ["1 8 3 true", 6, "peek-removes"],
    ["1 8 8 true 3 true", 7, "empty-checks-one-stack"],
    ["1 8 7 false 3 true", 6, undefined],
    ["1, 8, 8, empty, 3, empty", 7, "empty-checks-one-stack"],
    ["1 8", 6, undefined, "Operation 6 (pop) is missing"],
  ],
});

marks("radix", "245 163 207 109 243 9 26 33 3", {
  right: [
    "163 243 33 3 245 26 207 109 9; 3 207 109 9 26 33 243 245 163; 3 9 26 33 109 163 207 243 245",
    "245 163 207 109 243 9 26 33 3\n163 243 33 3 245 26 207 109 9\n3 207 109 9 26 33 243 245 163\n3 9 26 33 109 163 207 243 245\nSorted: 3 9 26 33 109 163 207 243 245",
    "1. [163, 243, 33, 3, 245, 26, 207, 109, 9]\n2. [3, 207, 109, 9, 26, 33, 243, 245, 163]\n3. [3, 9, 26, 33, 109, 163, 207, 243, 245]",
    "1: 163 243 33 3 245 26 207 109 9\n2: 3 207 109 9 26 33 243 245 163\n3: 3 9 26 33 109 163 207 243 245",
    "| After | Order |\n|---|---|\n| ones | 163 243 33 3 245 26 207 109 9 |\n| tens | 3 207 109 9 26 33 243 245 163 |\n| hundreds | 3 9 26 33 109 163 207 243 245 |",
    "Pass 1\n163 243 33 3 245\n26 207 109 9\nPass 2\n3 207 109 9 26\n33 243 245 163\nPass 3\n3 9 26 33 109\n163 207 243 245",
    "After pass 1 163 243 33 3 245 26 207 109 9\nAfter pass 2 3 207 109 9 26 33 243 245 163\nAfter pass 3 - 3 9 26 33 109 163 207 243 245 (sorted)",
    "1s: 163 243 33 3 245 26 207 109 9\n10s: 3 207 109 9 26 33 243 245 163\n100s: 3 9 26 33 109 163 207 243 245",
    "pass,a,b,c,d,e,f,g,h,i\n1,163,243,33,3,245,26,207,109,9\n2,3,207,109,9,26,33,243,245,163\n3,3,9,26,33,109,163,207,243,245",
    "3: 163 243 33 3; 5: 245; 6: 26; 7: 207; 9: 109 9\n0: 3 207 109 9; 2: 26; 3: 33; 4: 243 245; 6: 163\n0: 3 9 26 33; 1: 109 163; 2: 207 243 245",
    "[163 243 33 3] [245] [26] [207] [109 9]\n[3 207 109 9] [26] [33] [243 245] [163]\n[3 9 26 33] [109 163] [207 243 245]",
    "| Pass | 0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 |\n| ones | | | | 163, 243, 33, 3 | | 245 | 26 | 207 | | 109, 9 |\n| tens | 3, 207, 109, 9 | | 26 | 33 | 243, 245 | | 163 | | | |\n| hundreds | 3, 9, 26, 33 | 109, 163 | 207, 243, 245 | | | | | | | |",
    "ones tens hundreds\n163 3 3\n243 207 9\n33 109 26\n3 9 33\n245 26 109\n26 33 163\n207 243 207\n109 245 243\n9 163 245",
  ],
  faulty: [
    ["163 243 33 245 26 207 109 9", 1, "value-lost", "lost 3"],
    ["3 9 26 33 109 163 207 243 245", 1, "pass-left-out"],
    ["163 243 33 3 26 245 207 109 9", 1, undefined, "position 5"],
    ["163 243 33 3 245 26 207 109 9\n3 207 109 9 26 33 234 245 163", 2, undefined, "234"],
    ["3: 163 243 33 3\n5: 245 26\n7: 207\n9: 109 9", 1, undefined, "belongs in bucket 6"],
    ["900 260 330 300 163 243 245 207 109", 1, "padded-on-the-right"],
    ["3 33 243 163 245 26 207 9 109", 1, "buckets-reversed", "163 was earlier in the input"],
  ],
  unreadable: ["163 243 33 3 245 26 2O7 109 9", "l63 243 33 3 245 26 207 109 9"],
});
marks("radix", "31 12 21", {
  right: [
    "[[31,21,12],[12,21,31]]",
    "Pass 1\nBucket 0: -\nBucket 1: 31, 21\nBucket 2: 12\nResult: 31 21 12\nPass 2\nBucket 0: empty\nBucket 1: 12\nBucket 2: 21\nBucket 3: 31\nResult: 12 21 31",
    "1 -> 31 21\n2 -> 12\n1 -> 12\n2 -> 21\n3 -> 31",
    "[1] 31 21\n[2] 12\n\n[1] 12\n[2] 21\n[3] 31",
    "Ones:\n31\n21\n12\nTens:\n12\n21\n31",
    "ones\ttens\n31\t12\n21\t21\n12\t31",
    "31 21 12 -> 12 21 31",
    "3[1] 2[1] 1[2]\n[1]2 [2]1 [3]1",
    "Answer: 12 21 31\nPass 1: 31 21 12\nPass 2: 12 21 31",
  ],
});
marks("radix", "104 401 308 203", {
  faulty: [["401 203 104 308\n104 203 308 401", 2, "pass-left-out"]],
});
marks("radix", "10 0", {
  right: ["10 0\n0 10", "10 0\n10 0\n0 10"],
  faulty: [["10 0\n10 0", 2, undefined]],
});
marks("radix", "5 2 7 4 1", {
  options: { base: "2" },
  right: [
    "2 4 5 7 1\n4 5 1 2 7\n1 2 4 5 7",
    "010 100 101 111 001\n100 101 001 010 111\n001 010 100 101 111",
  ],
});
marks("radix", "b ab a ba", {
  right: ["b a ba ab\na ab b ba", "Pass 1: B_, A_, BA, AB\nPass 2: A_, AB, B_, BA"],
  faulty: [["a ba b ab", 1, "padded-on-the-left"]],
});
marks("radix", "12 -5 0 -40", {
  right: ["0 -40 12 -5\n0 -5 12 -40\n-40 -5 0 12", "0 -40 12 -5\n-40 -5 0 12"],
});

marks("knight", "3", {
  right: [
    "1 6 3\n4 0 8\n7 2 5",
    "1 4 7\n6 . 2\n3 8 5",
    "1 6 3\n4   8\n7 2 5",
    "1,6,3\n4,,8\n7,2,5",
    '"1","6","3"\n"4","","8"\n7.0,2.0,5.0',
    "1\t6\t3\n4\t\t8\n7\t2\t5",
    "1 6 3 4 0 8 7 2 5",
    "| | 0 | 1 | 2 |\n|---|---|---|---|\n| 0 | 1 | 6 | 3 |\n| 1 | 4 | | 8 |\n| 2 | 7 | 2 | 5 |",
    "My tour visits 8 squares\n1 6 3\n4 - 8\n7 2 5",
    "(0, 0) -> (1, 2) -> (2, 0) -> (0, 1) -> (2, 2) -> (1, 0) -> (0, 2) -> (2, 1)",
    "[[0,0],[2,1],[0,2],[1,0],[2,2],[0,1],[2,0],[1,2]]",
    "0 0\n2 1\n0 2\n1 0\n2 2\n0 1\n2 0\n1 2",
    "(1,1) (3,2) (1,3) (2,1) (3,3) (1,2) (3,1) (2,3)",
    "00 21 02 10 22 01 20 12",
    "(0,0) (2,1) (0,2) (1,0) (2,2) (0,1) (2,0) (1,2) = 8 squares",
    "a3 b1 c3 a2 c1 b3 a1 c2",
  ],
  faulty: [
    ["(0,0) (2,1) (0,0)", 2, "visited-twice"],
    ["(0,0) (3,1)", 1, "not-a-knight-move"],
    ["(0,0) (2,1) (3,3)", 2, "off-the-board"],
    ["(0,1) (2,2)", 1, "wrong-start"],
    ["6 1 4\n3 0 7\n8 5 2", 1, "wrong-start"],
    ["(0,0) (2,1) (0,2)", 3, undefined, "legal"],
    ["1 0 3\n3 0 0\n0 2 0", 2, undefined, "More than one"],
  ],
  unreadable: [
    "1 6 3\n4 8\n7 2 5 9",
    "1 8 13 10\n14 11 4 7\n5 2 9 12\n0 15 6 3",
    "[[1,8,13,10],[14,11,4,7],[5,2,9,12],[0,15,6,3]]",
    "1,8,13,10\n14,11,4,7\n5,2,9,12\n0,15,6,3",
    "(0,0) (2,1) (0",
  ],
});
marks("knight", "1", { right: ["1", "(0,0)"] });
marks("knight", "2", { right: ["[[1,0],[0,0]]", "1 0\n0 0", "(0,0)"] });

describe("the workbook's own written answers pass", () => {
  it.each([
    ["radix", "245 163 207 109 243 9 26 33 3", {}],
    ["radix", "5 2 7 4 1", { base: "2" }],
    ["radix", "12 -5 0 -40", {}],
    ["radix", "COW DOG SEA RUG", {}],
  ])("%s %s", (topic, input, options) => {
    for (const write of [writeText, writeMarkdown]) {
      const text = [...write(answerTo(topicNamed(topic), input, options))].join("");
      const working = text.slice(text.search(/^#* ?Pass 1/m), text.search(/^#* ?Why each/m));
      const { verdict, message } = mark(topic, input, working, options);
      expect(verdict, message).toBe("correct");
    }
  });
});

it("names a radix mistake by running it, on any list", () => {
  const digit = (value, place) => Math.floor(value / 10 ** place) % 10;
  const by = (list, key) => list.toSorted((a, b) => key(a) - key(b));
  const methods = {
    "buckets-reversed": (order, place) => by(order.toReversed(), (v) => digit(v, place)),
    "most-significant-first": (order, place) => by(order, (v) => digit(v, 2 - place)),
    "padded-on-the-right": (order, place) =>
      by(order, (v) => digit(Number(String(v).padEnd(3, "0")), place)),
    "buckets-sorted": (order, place) =>
      by(
        by(order, (v) => v),
        (v) => digit(v, place),
      ),
    "restarted-each-pass": (_, place, input) => by(input, (v) => digit(v, place)),
  };
  const trace = (method, input) => {
    let order = input;
    return [0, 1, 2].map((place) => (order = method(order, place, input)).join(" ")).join("\n");
  };
  const lists = fc.uniqueArray(fc.integer({ min: 1, max: 999 }), { minLength: 6, maxLength: 12 });
  fc.assert(
    fc.property(lists, fc.constantFrom(...Object.keys(methods)), (input, name) => {
      const written = trace(methods[name], input);
      const right = trace((order, place) => by(order, (v) => digit(v, place)), input);
      fc.pre(Math.max(...input) > 99 && written !== right);
      const { step, mistake } = mark("radix", input.join(" "), written);
      expect(step).toBe(
        1 + written.split("\n").findIndex((line, i) => line !== right.split("\n")[i]),
      );
      expect(trace(methods[mistake], input)).toBe(written);
    }),
  );
});

const rightAnswers = {
  minsteps: "3 --> 1",
  hanoi: "0->1, 0->2, 1->2, 0->1, 2->0, 2->1, 0->1",
  stack: "possible: push 1, push 2, pop, pop, push 3, pop",
  queue: "1, false",
  radix: "Pass 1: 31 21 12\nPass 2: 12 21 31",
  knight: "(0,0) (2,1) (0,2) (1,0) (2,2) (0,1) (2,0) (1,2)",
};

/** A question and its key: the one above, or else a practice question. */
function sampleOf(topic, inputs) {
  const key = rightAnswers[topic.name];
  if (key) return { input: inputs[topic.name] ?? "3", key, runs: 1000 };
  const [question] = topic.practice(seededRandom(1));
  return { ...question, runs: 100 };
}

it.each(topics)("$name: any text gets a verdict, never a crash", (topic) => {
  const pieces =
    "0 1 2 3 7 12 21 31 -1 99999999999999999999 1.5 a b A C pop push pop() possible impossible on is true pass bucket disc from to x3 é 😀 constructor".split(
      " ",
    );
  const glue = [
    " ",
    "\n",
    ", ",
    ";",
    ":",
    "|",
    "\t",
    "->",
    "(",
    ")",
    "[",
    "]",
    "-",
    "=",
    "/",
    ".",
    "…",
    "",
    '"',
    "#",
    "*",
  ];
  const texts = fc.array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...glue)), {
    maxLength: 14,
  });
  const inputs = { stack: "2 1 3", radix: "31 12 21", queue: "push 1, peek, empty" };
  const { input, options, key, runs } = sampleOf(topic, inputs);
  const nearlyRight = fc
    .tuple(fc.nat(40), fc.constantFrom(...pieces, ...glue))
    .map(([at, slip]) => key.slice(0, at) + slip + key.slice(at));
  const verdicts = { correct: 0, wrong: 0, unreadable: 0, "not-attempted": 0 };
  fc.assert(
    fc.property(
      fc.oneof(
        nearlyRight,
        texts.map((parts) => parts.flat().join("")),
        fc.string({ unit: "binary" }),
      ),
      (text) => {
        const { verdict, message, step } = mark(topic.name, input, text, options);
        expect(message).not.toMatch(/undefined|NaN|\[object/);
        expect(step >= 1).toBe(verdict === "wrong");
        verdicts[verdict]++;
      },
    ),
    { numRuns: runs },
  );
  const counts =
    runs < 1000 ? [verdicts.unreadable] : [verdicts.correct, verdicts.wrong, verdicts.unreadable];
  expect(Math.min(...counts)).toBeGreaterThan(10);
});

it.each(topics)("$name: long repetitive text does not hang the reader", (topic) => {
  const inputs = { stack: "3 1 2", radix: "31 12 21", queue: "push 1, peek" };
  const { input, options, key, runs } = sampleOf(topic, inputs);
  const padded = key + " ".repeat(30_000);
  expect(mark(topic.name, input, padded, options).verdict).toMatch(/^(correct|wrong)$/);
  for (const unit of [
    " ",
    "1",
    "1 ",
    "1\n",
    "-",
    "a",
    "a ",
    "[",
    "(1,",
    "1:",
    "|",
    "pop ",
    "push [",
    "is ",
    "0->1,",
    "\t",
  ]) {
    for (const lead of topic.name === "stack" ? ["", "impossible "] : [""]) {
      expect(
        mark(topic.name, input, `${lead}2${unit.repeat(sampleSize(1_000, 10 * runs))}!`, options)
          .message,
      ).not.toBe("");
    }
  }
});

// The short questions of --ask, answered in ways unlike the key.
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { answerTo } from "../../lib/topics/topic.js";

const run = "push 1, push 2, push 3, pop, push 4, push 5";
const active = ["(0,1,2,5)", "(0,2,1,4)", "(1,2,0,3)", "(1,0,2,2)"];
const numbered = (items) => items.map((item, i) => `${i + 1}. ${item}`).join("\n");

const questions = [
  {
    asked: ["minsteps", "30", { ask: "array", from: "25" }],
    data: { steps: [5, 5, 3, 4, 5, 4] },
    correct: [
      "[5, 5, 3, 4, 5, 4]",
      "5 -> 5 -> 3 -> 4 -> 5 -> 4",
      numbered([5, 5, 3, 4, 5, 4]),
      "| k | 25 | 26 | 27 | 28 | 29 | 30 |\n|--|--|\n| steps | 5 | 5 | 3 | 4 | 5 | 4 |",
      "(25,5) (26,5) (27,3) (28,4) (29,5) (30,4)",
      "25 -> 5\n26 -> 5\n27 -> 3\n28 -> 4\n29 -> 5\n30 -> 4",
      "30: 4, 29: 5, 28: 4, 27: 3, 26: 5, 25: 5",
    ],
    wrong: { "5 5 3 5 6 4": "greedy", "5 5 3": undefined, "4 5 4 3 5 5": undefined },
    unreadable: ["553454", "25 26 27 28 29 30", "4 5 5 3 4 5 4", "1: 5, 2: 5", "25: 5, 26"],
  },
  {
    asked: ["minsteps", "6", { ask: "array" }],
    data: { steps: [0, 1, 1, 2, 3, 2] },
    correct: ["0 1 1 2 3 2", "{0, 0, 1, 1, 2, 3, 2}", "1 2 3 4 5 6\n0 1 1 2 3 2"],
    wrong: { "1 2 2 3 4 3": "base-case-one" },
    unreadable: ["no idea"],
  },
  {
    asked: ["minsteps", "4", { ask: "cost" }],
    data: { calls: 9n },
    correct: ["9 calls", "1 + 5 + 3 = 9"],
    wrong: { 4: "repeats-not-counted", "1 + 5 + 1 = 9": undefined },
    unreadable: ["8 or 9", "not 9"],
  },
  {
    asked: ["hanoi", "10", { ask: "cost" }],
    data: { count: 1023n },
    correct: ["1,023 moves.", "2^10 - 1 = 1023", "2¹⁰ − 1 = 1023", "2 × 511 + 1 = 1023"],
    wrong: { 1024: "count-off-by-one", "2^9 - 1 = 1023": undefined },
    unreadable: ["1.023", "< 1023"],
  },
  {
    asked: ["hanoi", "5", { ask: "calls", move: "10" }],
    data: { move: 10n },
    correct: [numbered(active), active.toReversed().join(" "), `${active} moveSingleDisc(1,0,2)`],
    wrong: {
      "(0,1,2,5) (0,1,2,4) (0,1,2,3) (0,1,2,2)": "towers-not-swapped",
      [active.slice(0, 3)]: undefined,
      [`${active} (1,2,0,1)`]: undefined,
    },
    unreadable: ["(5,0,1,2)", "4"],
  },
  {
    asked: ["hanoi", "3", { move: "7" }],
    data: { move: 7n },
    correct: ["0->1", "A to B"],
    wrong: { "1->2": undefined },
    unreadable: ["the small one"],
  },
  {
    asked: ["queue", run, { ask: "stacks" }],
    data: { in: [4, 5], out: [3, 2] },
    correct: ["out [3,2] in [4,5]", "in: 45\nout: 32", "in (top first): 5 4\nout (top first): 2 3"],
    wrong: { "in: 4 5\nout: 2 3": "pour-not-reversed", "in: 3 2\nout: 4 5": undefined },
    unreadable: ["in: 5 4\nout: 2 3", "4 5\n3 2", "in | out\n5 | 2\n4 | 3"],
  },
  {
    asked: ["queue", run, { ask: "cost" }],
    data: { cost: 12 },
    correct: ["12 operations", "5 + 2 * 3 + 1 = 12"],
    wrong: { 6: "pour-not-counted" },
    unreadable: ["8 pushes and 4 pops"],
  },
  {
    asked: ["knight", "6", { ask: "next", path: "(0,0) (1,2) (3,1) (5,0) (4,2) (3,0)" }],
    data: { next: [[5, 1]] },
    correct: ["5,1", "row 5, column 1"],
    wrong: { "(1,1)": undefined, "(4,2)": "visited-twice", "(4,1)": "not-a-knight-move" },
    unreadable: ["column 1, row 5", "(1,1) or (5,1)"],
  },
];

describe.each(questions)("$asked.0 $asked.2", ({ asked, data, correct, wrong, unreadable }) => {
  const [topic, input, options] = [topicNamed(asked[0]), asked[1], asked[2]];
  const mark = (written) => markWritten(topic, input, options, written);

  it("is answered", () => expect(answerTo(topic, input, options).data()).toMatchObject(data));
  it.each(correct)("passes %j", (written) => expect(mark(written).verdict).toBe("correct"));
  it.each(Object.entries(wrong))("fails %j", (written, mistake) => {
    expect([mark(written).verdict, mark(written).mistake]).toEqual(["wrong", mistake]);
  });
  it.each(unreadable)("does not guess at %j", (written) => {
    expect(mark(written).verdict).toBe("unreadable");
  });
});

it.each([
  ["minsteps", "9", { ask: "route" }, "--ask takes array or cost"],
  ["minsteps", "9", { from: "2" }, "--from goes with --ask array"],
  ["minsteps", "1001", { ask: "array" }, "1,000"],
  ["hanoi", "3", { ask: "calls" }, "needs --move"],
  ["knight", "5", { ask: "next", path: "(0,0) (1,1)" }, "cannot take that path"],
])("refuses %s %s %j", (name, input, options, cause) => {
  expect(() => answerTo(topicNamed(name), input, options)).toThrow(cause);
});

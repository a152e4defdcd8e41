import { describe, expect, it } from "vitest";
import { markWritten } from "../../lib/course/mark-written.js";
import { mySheet } from "../../lib/course/my-sheet.js";
import { draftFrom, piecesOf, restate } from "../../lib/course/pasted.js";
import { handoutTopics, topicNamed, topics } from "../../lib/course/topics.js";
import { writeComment } from "../../lib/document/comment.js";
import { writeHtml } from "../../lib/document/html.js";
import { writeJson } from "../../lib/document/json.js";
import { writeLatex } from "../../lib/document/latex.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { seededRandom } from "../../lib/measure/random.js";
import { wordings } from "../../lib/prose/questions/drafts.js";
import { answerTo } from "../../lib/topics/topic.js";

function answered(text, edits = {}) {
  const { topic, input, options } = draftFrom(text);
  return JSON.parse(
    [...writeJson(answerTo(topic, input, { ...options, ...edits }).data())].join(""),
  );
}
const candidates = (text) => draftFrom(text).candidates.map(({ name }) => name);
const unused = (text) =>
  piecesOf(text, draftFrom(text))
    .flatMap(([word, isUsed]) => (isUsed ? [] : word))
    .join(" ");

it.each(handoutTopics)("$name knows its own example", ({ name }) => {
  expect(draftFrom(wordings[name].example).topic.name).toBe(name);
  expect(() => answered(wordings[name].example)).not.toThrow();
});

it.each(topics.filter((topic) => !handoutTopics.includes(topic)))(
  "a question that names $title lands on its form, to be confirmed",
  (topic) => {
    const [{ input }] = topic.practice(seededRandom(topic.name));
    for (const text of [
      `Show the working for this. ${topic.title}:\n${input}`,
      `${topic.title}: ${input}`,
    ]) {
      const draft = draftFrom(text);
      expect([draft.topic?.name, draft.input, draft.isBare], text).toEqual([
        topic.name,
        input,
        false,
      ]);
    }
  },
);

it.each([
  [
    "A stack can hold 3 items. The values 1 to 5 are pushed in order. Which outputs are possible?\n(a) 4 3 2 1 5\n(b) 3 2 1 5 4\n(c) 5 4 3 2 1",
    { capacity: "3" },
    { possible: ["B"] },
  ],
  [
    "The input sequence of a stack is 54321. Which is an impossible output?\nA. 12345\nB. 35421\nC. 31245",
    { pushes: "54321" },
    { impossible: ["B"] },
  ],
  [
    "Sort these numbers using radix sort, showing each pass: 170, 45, 75, 90 [6]",
    {},
    { values: [170, 45, 75, 90] },
  ],
  [
    "Perform the first two passes of LSD radix sort on 170, 45, 802, 2. What is the resulting order?",
    { pass: "2" },
    { order: [802, 2, 45, 170] },
  ],
  [
    "Radix sort is applied to 170, 45, 802, 2.\n(a) Show the list after the first pass.\n(b) Give the final list.",
    { pass: undefined },
    { passes: [{}, {}, {}] },
  ],
  [
    "How does this list look after the first iteration of radix sort?\nmint sage dill leek",
    {},
    { order: ["sage", "leek", "dill", "mint"] },
  ],
  [
    "A priority queue starts empty. What is returned by: push(5), push(3), push(9), pop(), pop()?",
    { kind: "max" },
    { result: [3] },
  ],
  [
    "Which can a stack print, if 1, 2, 3 are pushed in order?\n1. 3, 1, 2\n2. 2, 3, 1\n3. none",
    {},
    { possible: ["2"] },
  ],
  [
    "A letter means push and an asterisk means pop. What is printed?\nR A * T * S * *",
    {},
    { printed: ["A", "T", "S", "R"] },
  ],
  ["170, 45, 75, 90 [6]", {}, { values: [170, 45, 75, 90] }],
  ["Using a queue, what is printed? E A S * Y * *", {}, { results: ["E", "A", "S"] }],
  ["Insert 10, 20 and 30 into an empty AVL tree. (4 marks)", {}, { result: [20, 10, 30] }],
])("%j waits to be confirmed, and the form gives its true answer", (text, edits, truth) => {
  expect(draftFrom(text).isBare).toBe(false);
  expect(answered(text, edits)).toMatchObject(truth);
});

const turned = { pushes: [2, 3, 1], pops: [3, 1, 2] };
it.each([
  ["If 2, 3, 1 are pushed in order, can a stack print 3 1 2?", turned],
  ["Can a stack output 3 1 2 if 2, 3, 1 are pushed in order?", turned],
  ["Can 3 1 2 be popped from a stack if the input is 2 3 1?", turned],
  ["Is 3 1 2 a stack permutation of 2 3 1?", turned],
  ["Can a stack turn 2 3 1 into 3 1 2?", turned],
  ["What does a stack print for this input: to be - or - -", { printed: ["be", "or", "to"] }],
  ["to be or - - not - is", { printed: ["or", "be", "not"] }],
  ["What is returned, on an empty stack? push(5), push(3), pop(), pop()", { printed: [3, 5] }],
  ["Show ENQUEUE(Q,4), ENQUEUE(Q,1), and DEQUEUE(Q) on an empty queue.", { results: [4] }],
  ["radix sort 170 45 75", { sorted: [45, 75, 170] }],
  ["Move 4 discs from peg 1 to peg 3.", { discs: 4, from: 0, to: 2 }],
  ["Q3. Move three disks from source B to destination A", { discs: 3, from: 1, to: 0 }],
  ["Find the fewest steps from 10 to 1. Subtract 1, divide by 2 or divide by 3.", { steps: 3 }],
  ["Find a knight's tour of a 4 by 4 board, starting at (0,0).", { visited: 15 }],
])("drafts %s", (text, expected) => {
  expect(draftFrom(text).isBare).toBe(false);
  expect(answered(text)).toMatchObject(expected);
});

it.each([
  ["5 2 4 3 1", { possible: false }],
  ["A) 2 1 3 B) 3 1 2", { impossible: ["B"] }],
  ["245, 163, 9", { sorted: [9, 163, 245] }],
  ["radix cat dog ant bat", { sorted: ["ant", "bat", "cat", "dog"] }],
  ['workbook stack "3 2 1" --capacity 2', { possible: false }],
  ["a b * c * *", { printed: ["b", "c", "a"] }],
  ["EAS*Y**", { printed: ["S", "Y", "A"] }],
  ["queue a b - c -", { results: ["a", "b"] }],
])("%s is bare", (text, expected) => {
  expect(restate(draftFrom(text)).isExact && draftFrom(text).isBare).toBe(true);
  expect(answered(text)).toMatchObject(expected);
});

it.each([
  ["Sort 170, 45, 802, 2 by radix sort, from highest to lowest.", "highest to lowest"],
  ["Heapsort the values 32, 45, 65 in descending order.", "descending"],
  ["A queue holds 4 and 5. Do enqueue(6), dequeue(). What is returned?", "holds 4"],
  ["The stack starts with 7\npush 6, pop, pop", "starts with 7"],
  ["Insert 1 2 3 into a red-black binary search tree.", "red-black"],
  ["Move 5 discs, using 4 pegs.", "4 pegs"],
  ["Reduce 14 to 1, where a step may subtract 1 or divide by 2.", "by 2"],
  ["Find a closed knight's tour on a 6x6 board.", "closed"],
  ["Knight's tour on a 5 by 5 board starting at (2,2)", "(2,2)"],
])("does not cover: %s", (text, cause) => {
  expect(draftFrom(text)).toMatchObject({
    topic: undefined,
    uncovered: expect.stringContaining(cause),
  });
});

it.each([
  "With a stack, can you get 3 1 2 out of 1 2 3?",
  "The values 1 2 3 are pushed on a stack. Can it print them backwards?",
  "Explain why radix sort is stable.",
  "Q1: What is a stack",
])("leaves the values to fill in for: %s", (text) => {
  const { topic, input, uncovered } = draftFrom(text);
  expect([!!topic, input, uncovered]).toEqual([true, "", undefined]);
});

it("offers a choice where the topic is not plain, and none where there is no sign of one", () => {
  expect(candidates("push 1, push 2, pop")).toEqual(["stack", "queue"]);
  expect(candidates("5")).toEqual(["minsteps", "hanoi", "knight"]);
  expect(candidates("Sort 5, 3, 8, 1 using counting sort.")).toEqual([]);
});

it("marks the words that were not used, and restates the rules that they may have changed", () => {
  const text = "A stack can hold 3 items. 1 to 3 are pushed. Can it print 3 2 1? [6]";
  expect(unused(text)).toMatch(/hold 3 items.*\[6\]/);
  expect(unused("After the second pass of radix sort on 12, 7, 31")).not.toMatch(/second|radix|12/);
  expect(restate(draftFrom("3 1 2")).sentence).toMatch(/^[^.?]*has no limit[^.?]*\.$/);
});

it("has a command that is given wording state its reading first", () => {
  const answer = answerTo(topicNamed("radix"), "Radix sort these numbers: 170, 45, 75 [6]", {});
  expect(answer.blocks[0].text[0]).toMatch(
    /^The question was read as: .*ascending order: 170, 45, 75;/,
  );
});

describe('"none of these"', () => {
  const stack = topicNamed("stack");
  const question = (second) => `A. 1 2 3\nB. ${second}\nC. None of these`;
  it("is the answer only when no other choice is", () => {
    expect(answerTo(stack, question("3 2 1"), {}).data().chosen).toBe("C");
    expect(answerTo(stack, question("3 1 2"), {}).data().chosen).toBeUndefined();
  });
  it.each(["C", "(c)", "C) none of these", "None of the above", "none"])(
    "may be given as %s",
    (text) => {
      const marks = ["3 2 1", "3 1 2"].map((one) => markWritten(stack, question(one), {}, text));
      expect(marks).toMatchObject([
        { verdict: "correct", exact: true },
        { verdict: "wrong", exact: true },
      ]);
    },
  );
});

it("keeps a learner's text as text on their sheet, in every format", () => {
  const own = "```\n# <b>x</b> */ \\u002a/ \\end{listed} 50% $y$\n````";
  const item = {
    label: "<i>*/ #",
    topic: "stack",
    input: "1",
    options: {},
    statement: ["Why?"],
    own,
  };
  const written = (write) => [...write(mySheet("<u>_A_ */", [item]), 1)].join("");
  expect(written(writeText)).toContain(own);
  expect(written(writeMarkdown)).toContain(`\n\`\`\`\`\`\n${own}\n\`\`\`\`\`\n`);
  expect(written(writeHtml)).not.toMatch(/<[biu]>/);
  expect(written(writeComment).match(/\*\/|\\u/g)).toEqual(["*/"]);
  expect(written(writeLatex).match(/\\end\{listed\}|(?<!\\)\$y/g)).toHaveLength(1);
});

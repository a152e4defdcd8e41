import { expect, it } from "vitest";
import { topicsFor, understand } from "../../lib/course/pasted.js";
import { topics } from "../../lib/course/topics.js";
import { wordings } from "../../lib/prose/questions/drafts.js";

const candidates = (text) => topicsFor({ text, options: {} }).map(({ name }) => name);
function answered(text) {
  const [topic, ...others] = topicsFor({ text, options: {} });
  expect(others).toEqual([]);
  return understand(topic, { text, options: {} }).answer.data();
}

it.each(topics)("$name knows its own example", ({ name }) => {
  expect(candidates(wordings[name].example)).toEqual([name]);
  expect(() => answered(wordings[name].example)).not.toThrow();
});

const turned = { pushes: [2, 3, 1], pops: [3, 1, 2] };
it.each([
  ["A) 2 1 3 B) 3 1 2", { impossible: ["B"] }],
  ["If 2, 3, 1 are pushed in order, can a stack print 3 1 2?", turned],
  ["Can a stack output 3 1 2 if 2, 3, 1 are pushed in order?", turned],
  ["Can 3 1 2 be popped from a stack if the input is 2 3 1?", turned],
  ["Is 3 1 2 a stack permutation of 2 3 1?", turned],
  ["Can a stack turn 2 3 1 into 3 1 2?", turned],
  ["What does a stack print for this input: to be - or - -", { printed: ["be", "or", "to"] }],
  ["What is returned, on an empty stack? push(5), push(3), pop(), pop()", { printed: [3, 5] }],
  ["Show ENQUEUE(Q,4), ENQUEUE(Q,1), and DEQUEUE(Q) on an empty queue.", { results: [4] }],
  ["245, 163, 9", { sorted: [9, 163, 245] }],
  ["radix sort 170 45 75", { sorted: [45, 75, 170] }],
  ["radix cat dog ant bat", { sorted: ["ant", "bat", "cat", "dog"] }],
  ['workbook stack "3 2 1" --capacity 2', { possible: false }],
  ["Move 4 discs from peg 1 to peg 3.", { discs: 4, from: 0, to: 2 }],
  ["Q3. Move three disks from source B to destination A", { discs: 3, from: 1, to: 0 }],
  ["Find the fewest steps from 10 to 1. Subtract 1, divide by 2 or divide by 3.", { steps: 3 }],
  ["Find a knight's tour of a 4 by 4 board, starting at (0,0).", { visited: 15 }],
])("reads %s", (text, expected) => {
  expect(answered(text)).toMatchObject(expected);
});

it.each([
  ["Radix sort the values 32, 45, 65 in descending order.", "descending"],
  ["A queue holds 4 and 5. Do enqueue(6), dequeue(). What is returned?", "holds 4"],
  ["The stack starts with 7\npush 6, pop, pop", "starts with 7"],
  ["With a stack, can you get 3 1 2 out of 1 2 3?", "not plain which"],
  ["The values 1 2 3 are pushed on a stack. Can it print them backwards?", "order of the pops"],
  ["Move 5 discs, using 4 pegs.", "4 pegs"],
  ["Reduce 14 to 1, where a step may subtract 1 or divide by 2.", "by 2"],
  ["Find a closed knight's tour on a 6x6 board.", "closed"],
  ["Knight's tour on a 5 by 5 board starting at (2,2)", "(2,2)"],
])("does not answer another question in place of: %s", (text, cause) => {
  expect(() => answered(text)).toThrow(cause);
});

it("offers a choice where the topic is not plain", () => {
  expect(candidates("push 1, push 2, pop")).toEqual(["stack", "queue"]);
  expect(candidates("5")).toEqual(["minsteps", "hanoi", "knight"]);
  expect(candidates("What is the capital of France?")).toHaveLength(topics.length);
});

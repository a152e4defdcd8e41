// The queue, stack runs and the short kinds of --ask, on the trace engine.
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { writeComment } from "../../lib/document/comment.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { seededRandom } from "../../lib/measure/random.js";
import { asAsked } from "../../lib/topics/asks.js";
import { answerTo } from "../../lib/topics/topic.js";
import { printKey } from "../../lib/trace/print.js";
import { readSheet, withoutKey, writeSheet } from "../../lib/trace/worksheet.js";
import { sampleSize } from "../support/sample.js";

const queue = ["queue", "push 1, push 2, peek, pop, push 3, pop, empty", {}];
const run = ["stack", "push(6), push(2), pop(), pop()", { run: "true" }];
const words = ["stack", "to be or not to - be - - that - - - is", { run: "true" }];
const stacks = ["queue", "push 1, push 2, push 3, pop, push 4, push 5", { ask: "stacks" }];
const array = ["minsteps", "6", { ask: "array" }];
const moves = ["hanoi", "4", { ask: "cost" }];
const pushes = ["stack", "push 1, push 2", { run: "true" }];

const mark = ([name, input, options], written) =>
  markWritten(topicNamed(name), input, options, written);

it.for([
  [queue, "pops: 1, 2\npeek: 1\nempty: false"],
  [queue, "Peeked: 1\nPopped: 1\nPopped: 2\nEmpty: false"],
  [queue, "[null, null, null, 1, 1, null, 2, false]"],
  [queue, "3. 1\n4. 1\n6. 2\n7. false"],
  [queue, "q.peek() => 1; q.pop() => 1; q.pop() => 2; q.empty() => false"],
  [queue, "1, 1, 2, false\nLeft in the queue: 3\nTotal: 7 operations"],
  [queue, "peek: 1, in=[], out=[1,2]\npop: 1, out=[2]\npop: 2\nempty: no"],
  [run, "printed: 2 6\nleft: nothing"],
  [run, "pop\n2\npop\n6"],
  [run, "Operation | Stack | Output\npush 6 | 6 |\npush 2 | 2 6 |\npop 2 | 6 | 2\npop | empty | 6"],
  [words, "printed: to be not that or be\nleft: to is"],
  [pushes, "nothing"],
  [stacks, "In stack: [4, 5]; Out stack: [3, 2]"],
  [array, "k | steps\n1 | 0\n2 | 1\n3 | 1\n4 | 2\n5 | 3\n6 | 2"],
  [moves, "2^4 - 1 = 16 - 1 = 15 moves"],
])("is exact and right: %j", ([question, written]) => {
  expect(mark(question, written)).toMatchObject({ verdict: "correct", exact: true });
});

it.for([
  [queue, "pop: 1\npop: 1\npeek: 2\nempty: false", 3],
  [queue, "pops: 1, 2\nempty: false", 3],
  [queue, "1 1 2 false 3", 8],
  [queue, "1, 1, 2, false\nTotal: 9 operations", 8],
  [queue, "1 1 2 false\nqueue: 2", 7],
  [run, "push 6, stack: 6\npush 2, stack (top first): 6 2\npop 2\npop 6", 2],
  [stacks, "in, bottom first: 5 4\nout, bottom first: 2 3", 1],
  [moves, "2^3 - 1 = 15", 1],
])("is exact and wrong: %j", ([question, written, step]) => {
  expect(mark(question, written)).toMatchObject({ verdict: "wrong", exact: true, step });
});

it.for([
  [
    run,
    "push(6)\nstack 6\npush(2)\nstack 6, 2\npop()\nstack 6\nreturn 2\npop()\nstack\nreturn 6",
    "correct",
  ],
  [run, "26", "correct"],
  [queue, "1) 1 2) 1 3) 2 4) false", "correct"],
  [queue, "1 1 2 false\ncost: 10", "correct"],
  [queue, "Queue: 3\nOutput: 1 1 2 false", "correct"],
  [queue, "1 1 2 flase", "wrong"],
  [queue, "We get 1 from peek, 1 from pop, 2 from pop and false from empty.", "correct"],
  [queue, "peek -> 1 [1, 2]\npop -> 1 [2]\npop -> 2 [3]\nempty -> false [3]", "correct"],
  [queue, "peek -> 1 [1, 2]\npop -> 1 [1]\npop -> 2 [3]\nempty -> false [3]", "wrong"],
  [queue, "pop gives 1, the next pop gives 1, and peek gives us 2, so empty is false", "wrong"],
  [stacks, "in (top first): 5 4\nout (top first): 2 3", "correct"],
  [array, "The array is 0, 1, 1, 2, 3 and 2.", "correct"],
  [moves, "I think it takes 15 moves in total!", "correct"],
])("is only a draft: %j", ([question, written, verdict]) => {
  const marking = mark(question, written);
  expect(marking).toMatchObject({ verdict, exact: false });
  expect(mark(question, marking.draft)).toMatchObject({ verdict, exact: true });
});

describe("after a slip", () => {
  const slip = [
    "push 1, queue: 1",
    "push 2, queue: 1 2",
    "peek: 1, queue: 1 2",
    "pop: 2, queue: 1",
    "push 3, queue: 1 3",
    "pop: 1, queue: 3",
    "empty: false, queue: 3",
  ];

  it("judges later results from the learner's own queue", () => {
    expect(mark(queue, slip.join("\n"))).toMatchObject({ step: 4, steps: { right: 3, of: 4 } });
  });
  it("judges them from the key if no state is given", () => {
    expect(mark(queue, "1 2 1 false")).toMatchObject({ step: 4, steps: { right: 2, of: 4 } });
  });
  it("judges later entries from the learner's own array", () => {
    expect(mark(array, "0 2 1 2 3 2").steps).toEqual({ right: 5, of: 6 });
    expect(mark(array, "0 1 1 3 4 2").steps).toEqual({ right: 5, of: 6 });
    expect(mark(array, "0 1 1 3 5 2").steps).toEqual({ right: 4, of: 6 });
  });
});

it.for([
  queue,
  run,
  words,
  pushes,
  stacks,
  array,
  moves,
  ["queue", "push 1, pop", { ask: "cost" }],
])("passes the workbook's own answer to %j", (question) => {
  const answer = answerTo(topicNamed(question[0]), question[1], question[2]);
  for (const write of [writeText, writeMarkdown, writeComment])
    expect(mark(question, [...write(answer)].join("")).verdict).toBe("correct");
});

it.for([queue, run, words, stacks, array])(
  "reads back the key that it prints for %j",
  (question) => {
    const topic = asAsked(topicNamed(question[0]), question[2]);
    const key = printKey(topic.trace(topic.read(question[1], question[2]).question));
    expect(mark(question, key)).toMatchObject({
      verdict: "correct",
      exact: true,
      read: key.split("\n"),
    });
  },
);

it.for(["queue", "stack"])("%s: no one value or label can change unnoticed", (name) => {
  const random = seededRandom(name);
  for (let round = 0; round < sampleSize(8, 25); round++) {
    const held = [];
    const steps = Array.from({ length: 8 }, (_, i) => {
      const op =
        i === 2
          ? "pop"
          : i < 2 || held.length === 0
            ? "push"
            : random.pick(["push", "pop", "peek", "empty"]);
      const at = name === "queue" ? 0 : held.length - 1;
      const result = { peek: held[at], pop: held[at], empty: "false" }[op];
      if (op === "push") held.push(10 + i);
      if (op === "pop") held.splice(at, 1);
      return { call: op === "push" ? `push ${10 + i}` : op, result, held: `[${held}]` };
    });
    const question = [
      name,
      steps.map(({ call }) => call).join(", "),
      name === "stack" ? { run: "true" } : {},
    ];
    const lines = steps.map(
      ({ call, result, held }) => `${call} -> ${result ?? "null"}, ${name}: ${held}`,
    );
    const listed = lines.join("\n");
    const { read } = mark(question, listed);
    const bare = steps.flatMap(({ result }) => result ?? []).join(" ");
    for (const written of [listed, read.join("\n"), bare]) {
      expect(mark(question, written), written).toMatchObject({ verdict: "correct", exact: true });
      // A state that is moved to the next step may be true there too.
      for (const { 0: word, index } of written.matchAll(/\d+(?! \(\w+\),)|pop|peek|empty|false/g)) {
        const other =
          { pop: "peek", peek: "pop", empty: "pop", false: "true" }[word] ?? Number(word) + 1;
        const changed = written.slice(0, index) + other + written.slice(index + word.length);
        const topic = topicNamed(name);
        expect(
          markWritten(topic, question[1], question[2], changed, { exact: true }).verdict,
          changed,
        ).not.toBe("correct");
      }
    }
    expect(mark(question, read.join("\n")).read).toEqual(read);
  }
});

it.for([
  [queue, "pops: 1, 2\npeek: 1, queue: 1 2\nempty: false"],
  [run, "printed: 2 6\nleft: nothing"],
  [stacks, "out: 3 2\nin: 4 5"],
  [array, [0, 1, 1, 2, 3, 2].map((n, i) => `Entry ${i + 1} (steps[${i + 1}]): ${n}`).join("\n")],
])("stays right through a worksheet: %j", ([question, written]) => {
  const topic = asAsked(topicNamed(question[0]), question[2]);
  const form = withoutKey(topic.trace(topic.read(question[1], question[2]).question));
  const rewritten = writeSheet(readSheet(written, form), form);
  expect(mark(question, rewritten)).toMatchObject({ verdict: "correct", exact: true });
  expect(writeSheet(readSheet(rewritten, form), form)).toBe(rewritten);
});

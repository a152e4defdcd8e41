import { describe, expect, it } from "vitest";
import { markWritten } from "../../lib/course/mark-written.js";
import { kinds, questionsOf } from "../../lib/course/kinds.js";
import { topicNamed } from "../../lib/course/topics.js";
import { hasBrief, inBrief } from "../../lib/document/brief.js";
import { packAnswer, unpackAnswer } from "../../lib/document/carried.js";
import { writeComment } from "../../lib/document/comment.js";
import { writeHtml } from "../../lib/document/html.js";
import { writeLatex } from "../../lib/document/latex.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { answerTo } from "../../lib/topics/topic.js";

const writers = {
  writeText,
  writeComment,
  writeMarkdown,
  writeLatex,
  html: (one) => writeHtml(one, 1),
};
const written = (write, answer) => [...write(answer)].join("");
const STACK = "A) 2 1 4 3 6 5 8 7 9 0 B) 4 3 2 1 0 9 8 7 6 5 C) 4 6 8 7 5 3 2 9 0 1";
const RADIX = "245, 163, 207, 109, 243, 9, 26, 33, 3";

function expectRight(name, input, options = {}) {
  const topic = topicNamed(name);
  const answer = answerTo(topic, input, options);
  expect(hasBrief(answer)).toBe(true);
  for (const write of Object.values(writers)) {
    // LaTeX's escapes for ^ and * are not read back.
    if (write === writeLatex && name === "to-postfix") continue;
    const text = written(write, inBrief(answer));
    const {
      verdict,
      exact,
      message,
      reason = "checked",
    } = markWritten(topic, input, options, text, { exact: true });
    expect([verdict, exact, reason], `${text}\n${message}`).toEqual(["correct", true, "checked"]);
  }
}

it.each([
  ["stack", STACK],
  ["radix", RADIX],
])("the handout's %s answer is at most a third as long", (name, input) => {
  const answer = answerTo(topicNamed(name), input, {});
  const [whole, brief] = [answer, inBrief(answer)].map((one) => written(writeComment, one));
  expect(3 * brief.length).toBeLessThanOrEqual(whole.length);
  expect(3 * brief.split("\n").length).toBeLessThanOrEqual(whole.split("\n").length);
  expect(written(writeComment, inBrief(unpackAnswer(packAnswer(answer))))).toBe(brief);
});

describe("a brief answer is exact and right, in every format", () => {
  it.each([
    ["stack", STACK],
    ["stack", STACK, { ask: "possible" }],
    ["stack", "1. 1 2 3\n2. 3 2 1"],
    ["stack", "1. 3 1 2\n2. 3 2 1", { capacity: "2" }],
    ["stack", "A. 1 2 3\nB. 3 2 1\nC. None of these"],
    ["stack", "1. 1 2 3\n2. 3 2 1\n3. all of the above", { ask: "possible" }],
    ["stack", "(i) b a c (ii) c a b"],
    ["stack", "4 3 2 1", { capacity: "3" }],
    ["stack", "2 4 3 1", { ask: "capacity" }],
    ["stack", "3 1 2", { ask: "capacity" }],
    ["stack", "Can a stack print 3 5 7 if the pushes are 7 3 5?"],
    ["stack", "push a, push b, peek, size, pop, empty"],
    ["stack", "to be - or - -"],
    ["queue", "push 1, push 2, peek, pop, push 3, pop, empty"],
    ["radix", RADIX],
    ["radix", RADIX, { pass: "2" }],
    ["radix", RADIX, { counts: "true" }],
    ["radix", RADIX, { msd: "true" }],
    ["radix", RADIX, { msd: "true", counts: "true" }],
    ["radix", "5 -12 30 -7"],
    ["radix", "5 -12 30 -7", { counts: "true" }],
    ["radix", "5 -12 30 -7", { msd: "true" }],
    ["radix", "7"],
    ["radix", "300 5 70000", { base: "256" }],
    ["radix", "5 12 7", { base: "2" }],
    ["radix", "1F A0 0C", { "input-base": "16" }],
    ["radix", "mint sage do leek"],
    ["radix", "tan sea toe", { counts: "true" }],
    ["hanoi", "1"],
    ["hanoi", "4", { to: "2" }],
    ["hanoi", "64", { move: "1000" }],
    ["minsteps", "1"],
    ["minsteps", "59"],
    ["knight", "1"],
    ["knight", "3"],
    ["knight", "8"],
  ])("%s %j %j", (...question) => expectRight(...question));

  it.each(kinds)("on practice questions of the kind $name", (kind) => {
    for (const { input, options } of questionsOf(Array(2).fill(kind), "1")) {
      expectRight(kind.topic.name, input, options);
      if (kind.topic.options.some(({ name }) => name === "after") && !options?.ask)
        expectRight(kind.topic.name, input, { ...options, after: "1" });
    }
  });
});

// Made-up, model-labelled answers, laid out as students and textbooks do.
import { describe, expect, it } from "vitest";
import { formFor, markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { answerTo } from "../../lib/topics/topic.js";
import { withNewRow } from "../../lib/trace/worksheet.js";
import { typedAnswers } from "../answers/typed.js";

const markedIn = (file) =>
  typedAnswers(`tests/course-topics/${file}`).map((answer) => {
    const { topic, input, options, written } = answer;
    return { ...answer, ...markWritten(topicNamed(topic), input, options, written) };
  });
const marked = markedIn("typed.txt");

it.each([
  ["typed.txt", marked, 92, 52],
  // These have more remarks, so a draft may leave out the very remark that is wrong.
  ["varied.txt", markedIn("varied.txt"), 450, 370],
])("gives no false exact verdict in %s", (_, answers, leastRight, leastWrong) => {
  const exact = answers.filter(({ exact }) => exact);
  expect(exact.filter(({ verdict, isRight }) => (verdict === "correct") !== isRight)).toEqual([]);
  expect(exact.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(leastRight);
  expect(exact.filter(({ isRight }) => !isRight).length).toBeGreaterThanOrEqual(leastWrong);
});

it.each([
  ["insertion-sort", "4 3 1", {}, "4 3 1 -> 3 4 1 -> 1 3 4"],
  ["bubble-sort", "2 1 3 4 5", {}, "Start: 2 1 3 4 5\nSorted: 1 2 3 4 5"],
  ["bst", "7 3 9", {}, "7: 7\n3: 7 3\n9: 7 3 9"],
  ["eval-postfix", "4 2 -", {}, "Token | Stack\n4 | 4\n2 | 4 2\n- | 2"],
  ["to-postfix", "A ^ B", {}, "$A\\ B\\ \\wedge$"],
  ["hash", "5 3", { size: "3" }, "| Key | 0 | 1 | 2 |\n| 5 | | | 5 |\n| 3 | 3 | | 5 |"],
  ["hash", "5 3", { size: "3" }, "Key,0,1,2\n5,,,5\n3,3,,5"],
  // Each new key is the first value, and not a label.
  ["heap", "3 1", { start: "9" }, "| 3 | 9 |\n| 1 | 9 | 3 |"],
])("%s of %s %j takes %j exactly", (topic, input, options, written) => {
  const marking = markWritten(topicNamed(topic), input, options, written);
  expect(marking).toMatchObject({ verdict: "correct", exact: true });
});

it.each([
  ["to-postfix", "A % B", "$A\\ B\\ \\bmod$"],
  ["insertion-sort", "2 1", "$1\\ \\cancel{2}$"],
  ["dijkstra", "A-B 1", "0 1\n0 1\nSettled: B, A"],
  ["dijkstra", "A-B 1", "A: 0 1\nA: 0 1"],
  ["dijkstra", "A-B 1, B-C 1", "{A}: 0 1 inf\n{A, B}: 0 1 2\n{B, B, C}: 0 1 2"],
  ["dijkstra", "A-B 1", "Step 1 3\nA 0 0\nB 1 1"],
  ["insertion-sort", "7 6 5", "Index | Pass 1 | Pass 2\n2 | 5 | 7\n1 | 7 | 6\n0 | 6 | 5"],
])("%s of %s passes over nothing in %j", (topic, input, written) => {
  expect(markWritten(topicNamed(topic), input, {}, written).exact).not.toBe(true);
});

it.each([
  ["insertion-sort", "7 3 1", { after: "2" }, "1 3 7"],
  ["radix", "31 12 21", { pass: "2" }, "12 21 31"],
])("%s of %s %j wants its state under the step that was asked for", (name, input, options, row) => {
  const topic = topicNamed(name);
  const verdictOf = (label) => markWritten(topic, input, options, `${label}: ${row}`).verdict;
  expect(["Pass 1", "Pass 2", "Result"].map(verdictOf)).toEqual(["wrong", "correct", "correct"]);
  expect(withNewRow([], formFor(topic, input, options))).toMatchObject([{ step: "last" }]);
});

it("drafts no wrong answer as a right one", () => {
  expect(marked.filter(({ verdict, isRight }) => verdict === "correct" && !isRight)).toEqual([]);
});

describe.each([writeText, writeMarkdown])("a topic's own full answer (%#)", (write) => {
  it("is correct as a draft", () => {
    for (const { topic: name, input, options } of marked.filter(({ isRight }) => !isRight)) {
      const topic = topicNamed(name);
      const written = [...write(answerTo(topic, input, options))].join("");
      expect(markWritten(topic, input, options, written).verdict, name).toBe("correct");
    }
  });
});

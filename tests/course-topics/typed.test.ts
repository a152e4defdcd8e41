// Made-up, model-labelled answers, laid out as students and textbooks do.
import { describe, expect, it } from "vitest";
import { markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { answerTo } from "../../lib/topics/topic.js";
import { typedAnswers } from "../answers/typed.js";

const marked = typedAnswers("tests/course-topics/typed.txt").map((answer) => {
  const { topic, input, options, written } = answer;
  return { ...answer, ...markWritten(topicNamed(topic), input, options, written) };
});

it("gives no false exact verdict", () => {
  const exact = marked.filter(({ exact }) => exact);
  expect(exact.filter(({ verdict, isRight }) => (verdict === "correct") !== isRight)).toEqual([]);
  expect(exact.filter(({ isRight }) => isRight).length).toBeGreaterThanOrEqual(92);
  expect(exact.filter(({ isRight }) => !isRight).length).toBeGreaterThanOrEqual(52);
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

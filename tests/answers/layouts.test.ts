import { readdirSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { seededRandom } from "../../lib/measure/random.js";
import { drafters } from "./drafts.js";
import { laidOut } from "./layouts.js";
import { typedAnswers, type TypedAnswer } from "./typed.js";
import { sampleSize } from "../support/sample.js";

const MOST_UNREADABLE = 0.05;
/** A reader that gave up on every wrong answer would make no false mark either. */
const MOST_UNREADABLE_IF_WRONG = 0.15;

function expectFairMarks(answers: TypedAnswer[]): void {
  const marked = answers.map((answer) => {
    const { topic, input, options, written } = answer;
    const { verdict, message, exact, draft } = markWritten(
      topicNamed(topic),
      input,
      options,
      written,
    );
    if (draft)
      expect(markWritten(topicNamed(topic), input, options, draft).exact, draft).toBe(true);
    // A right answer whose draft is not right is asked about, as an unreadable one is.
    const isAsked = answer.isRight && verdict === "wrong" && !exact;
    return { ...answer, verdict: isAsked ? "unreadable" : verdict, message };
  });
  const unreadable = (isRight: boolean): number => {
    const some = marked.filter((answer) => answer.isRight === isRight);
    return some.filter(({ verdict }) => !/correct|wrong/.test(verdict)).length / some.length;
  };
  expect(
    marked.filter(({ isRight, verdict }) => verdict === (isRight ? "wrong" : "correct")),
  ).toEqual([]);
  expect(unreadable(true)).toBeLessThan(MOST_UNREADABLE);
  expect(unreadable(false)).toBeLessThan(MOST_UNREADABLE_IF_WRONG);
}

describe("no false mark, and few answers Unreadable", () => {
  it.for(Object.entries(drafters))("%s, in random layouts", ([name, drafter]) => {
    const random = seededRandom(name);
    expectFairMarks(
      Array.from({ length: sampleSize(150, 300) }, (_, i) => {
        const isRight = i % 2 === 0;
        const draft = drafter(random, isRight);
        return { ...draft, options: draft.options ?? {}, written: laidOut(draft, random), isRight };
      }),
    );
  });

  it("answers typed one by one", () => {
    const folder = join(import.meta.dirname, "typed");
    expectFairMarks(readdirSync(folder).flatMap((file) => typedAnswers(join(folder, file))));
  });
});

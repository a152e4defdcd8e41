// What every topic of the course's second part gets from the engine.
import { describe, expect, it } from "vitest";
import { lessons } from "../../lib/course/lessons/lessons.js";
import { markWritten } from "../../lib/course/mark-written.js";
import { practice } from "../../lib/course/practice.js";
import { topicNamed } from "../../lib/course/topics.js";
import { writeHtml } from "../../lib/document/html.js";
import { writeLatex } from "../../lib/document/latex.js";
import { writeText } from "../../lib/document/text.js";
import { seededRandom } from "../../lib/measure/random.js";
import { answerTo } from "../../lib/topics/topic.js";
import { printKey } from "../../lib/trace/print.js";

const algorithms = lessons.flatMap(({ topics }) => topics.map(([algorithm]) => algorithm));

describe.each(algorithms)("$name", (algorithm) => {
  const topic = topicNamed(algorithm.name);
  const random = seededRandom(algorithm.name);
  const questions = Array.from({ length: 25 }, () => {
    const { input, options = {} } = algorithm.example(random);
    const traceWith = (more = {}) =>
      topic.trace(topic.read(input, { ...options, ...more }).question);
    const check = (written, more = {}) =>
      markWritten(topic, input, { ...options, ...more }, written);
    return { input, options, traceWith, check };
  });
  const right = { verdict: "correct", exact: true };

  it("marks its own key exact and right, whole or after one step", () => {
    for (const { input, traceWith, check } of questions) {
      for (const more of [
        {},
        { after: "last" },
        ...(traceWith().steps.length ? [{ after: "1" }] : []),
      ]) {
        expect(check(printKey(traceWith(more)), more), input).toMatchObject(right);
      }
      expect(check(printKey({ ...traceWith(), lastIsEnough: false })), input).toMatchObject(right);
    }
  });

  it("recognises each of at least two named mistakes", () => {
    const named = new Set();
    for (const { traceWith, check } of questions) {
      const trace = traceWith();
      for (const mistake of trace.mistakes) {
        const marking = check(printKey({ ...trace, steps: [...mistake.steps()] }));
        if (marking.verdict === "wrong" && marking.exact) named.add(marking.mistake);
      }
    }
    const names = Object.keys(algorithm.mistakes);
    expect(names.length).toBeGreaterThanOrEqual(2);
    expect([...named]).toEqual(expect.arrayContaining(names));
  });

  it("gives a reason for each step, in every kind of format", () => {
    for (const { input, options } of questions.slice(0, 5)) {
      const answer = answerTo(topic, input, options);
      expect(answer.data().steps.filter(({ why }) => !why)).toEqual([]);
      for (const write of [writeText, writeHtml, writeLatex])
        expect([...write(answer)].join("")).not.toMatch(/undefined|NaN|\[object/);
    }
  });

  it("sets practice whose keys are right", () => {
    const quiz = practice(algorithm.name, { seed: 1, count: 3 }).data();
    for (const {
      input: [input, ...flags],
      key,
    } of quiz.questions) {
      const pairs = flags.flatMap((flag, i) => (i % 2 ? [] : [[flag.slice(2), flags[i + 1]]]));
      expect(markWritten(topic, input, Object.fromEntries(pairs), key)).toMatchObject(right);
    }
  });
});

it("mixes every topic in `course`, and only the handouts' in `all`", () => {
  const topicsOf = (name) =>
    new Set(
      practice(name, { seed: 1 })
        .data()
        .questions.map((one) => one.topic),
    );
  expect([topicsOf("all").size, topicsOf("course").size]).toEqual([6, 6 + algorithms.length]);
});

it("does not take a result that stands above its chains' steps for step 1", () => {
  const written = "Result: 0: 60; 2: 57\nInsertion 1: 2: 57\nInsertion 2: 0: 60; 2: 57";
  const marking = markWritten(topicNamed("hash"), "57 60", { size: "5", probe: "chain" }, written);
  expect(marking.verdict).not.toBe("wrong");
});

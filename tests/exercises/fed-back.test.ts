import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { markWritten } from "../../lib/course/written.js";
import { writeComment } from "../../lib/document/comment.js";
import { writeMarkdown } from "../../lib/document/markdown.js";
import { writeText } from "../../lib/document/text.js";
import { seededRandom } from "../../lib/measure/random.js";
import { answerTo } from "../../lib/topics/topic.js";
import { sampleSize } from "../support/sample.js";

const random = seededRandom("fed back");
const upTo = (n) => Array.from({ length: n }, (_, i) => i + 1);
const some = (count, make) => upTo(count).map(make);
const numbers = (count, least, most) => some(count, () => random.integer(least, most)).join(" ");
const on = "true";

const printouts = [
  ...["1", "2 1", "3 1 2", "c a b", "b c a", "red blue green", "4 6 8 7 5 3 2 9 0 1", "-1 -3 -2"],
  ...some(20, () => random.shuffled(upTo(random.integer(3, 7))).join(" ")),
];
const lists = ["7", "0 0", "31 12 21", "1 2 3", "5 2 7 4 1", "12 -5 0 -40", "3 1 2 0 5 4 7 6 9 8"];
const words = ["COW DOG SEA RUG", "b ab a ba", "now is the time for all good people to come"];
const questions = [
  ...[...upTo(13), 100, 642, 1000, "1e6", "1e30"].map((n) => ["minsteps", n]),
  ...[...upTo(6), 30].map((n) => ["hanoi", n]),
  ["hanoi", 3, { from: "2", to: "0" }],
  ["minsteps", 10, { ask: "array" }],
  ["minsteps", 10, { ask: "cost" }],
  ["hanoi", 3, { ask: "calls", move: "2" }],
  ["queue", "push 1, pop", { ask: "cost" }],
  ["hanoi", 64, { move: "1000" }],
  ["hanoi", 3, { move: "4" }],
  ...[...upTo(6), 8, 12].map((n) => ["knight", n]),
  ...printouts.flatMap((pops) =>
    [{}, { capacity: "2" }, { ask: "capacity" }].map((options) => ["stack", pops, options]),
  ),
  ["stack", "2 3", { pushes: "4 3 2 1" }],
  ["stack", upTo(40).reverse().join(" ")],
  ...[
    "a. 2 1 4 3\nb. 3 1 2 4\nc. 1 4 3 2\nd. 4 2 3 1",
    "1. 2 1 3\n2. 3 1 2\n3. 1 2 3",
    "A. b a c\nB. c a b",
    "A. 1 2 3\nB. 3 2 1",
    "(i) 3 1 2 (ii) 2 1 3",
  ].flatMap((choices) =>
    [{}, { ask: "possible" }, { capacity: "2" }].map((options) => ["stack", choices, options]),
  ),
  ...[
    "push 1, push 2, peek, pop, size, empty",
    "it was - the best - of times - - -",
    "push 4, pop",
    "push 4, push 5",
  ].map((run) => ["stack", run, { run: on }]),
  ...[
    "push 1, push 2, peek, pop, empty",
    "push a, push b, pop, push c, pop, pop, empty",
    "empty",
    some(15, (i) => `push ${i}, pop`).join(", "),
  ].map((run) => ["queue", run]),
  ...[...lists, ...words, ...some(6, () => numbers(random.integer(2, 12), 0, 2000))].flatMap(
    (values) =>
      [{}, { pass: "1" }, { msd: on }, { counts: on }, { msd: on, counts: on }].map((options) => [
        "radix",
        values,
        options,
      ]),
  ),
  ...["2", "4", "16", "256"].flatMap((base) => [
    ["radix", "5 2 700 41 1", { base }],
    ["radix", "5 -2 30", { base, counts: on }],
  ]),
  ["radix", "101 011 110 001", { "input-base": "2" }],
  ["radix", "1F A0 0B FF", { "input-base": "16" }],
  ["radix", "1F A0 0B FF", { "input-base": "16", base: "2" }],
  ["radix", "64 318 7 252 98 141", { pass: "2" }],
  ["radix", numbers(40, 0, 999)],
];

const writers = [writeText, writeMarkdown, writeComment];

describe.each(writers)("%o", (write) => {
  it("gives answers that are Correct when fed back", () => {
    const formatsEach = sampleSize(1, writers.length);
    const own = questions.filter(
      (_, i) => (i + writers.indexOf(write)) % writers.length < formatsEach,
    );
    const failures = own.flatMap(([name, input, options = {}]) => {
      const topic = topicNamed(name);
      const written = [...write(answerTo(topic, String(input), options))].join("");
      const {
        verdict,
        message,
        reason = "checked",
      } = markWritten(topic, String(input), options, written);
      const isRight = verdict === "correct" && reason === "checked";
      return isRight
        ? []
        : `${name} ${String(input).slice(0, 30)} ${JSON.stringify(options)}: ${verdict}, ${message.slice(0, 220)}`;
    });
    expect(failures.join("\n")).toBe("");
  });
});

it("gives no exact mark to an answer of its own that was shortened", () => {
  const [topic, run] = [topicNamed("queue"), some(150, (i) => `push ${i}, pop`).join(", ")];
  const written = [...writeText(answerTo(topic, run, {}))].join("");
  expect(markWritten(topic, run, {}, written).exact).not.toBe(true);
});

import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { topicNamed } from "../../lib/course/topics.js";
import { formFor } from "../../lib/course/mark-written.js";
import { markWritten } from "../../lib/course/written.js";
import { seededRandom } from "../../lib/measure/random.js";
import { readSheet, writeSheet } from "../../lib/trace/worksheet.js";
import { typedAnswers } from "../answers/typed.js";

const radix = topicNamed("radix");
const mark = (input, written, options = {}) => markWritten(radix, input, options, written);
const on = "true";

it.for([
  ["21 11 31", "Pass 1: unchanged\nPass 2: 11 21 31"],
  ["64 25 13", "1) 13\t64\t25\n2) 13\t25\t64"],
  [
    "64 25 13",
    "+----+----+----+\n| 13 | 64 | 25 |  after ones\n+----+----+----+\n| 13 | 25 | 64 |  after tens\n+----+----+----+",
  ],
  ["31 12 21", "Input: 31 12 21\n1: 31, 21\n2: 12\n\n1: 12\n2: 21\n3: 31\nTotal: 2 passes"],
  ["31 12 21", "Tens: 12 21 31\nOnes: 31 21 12"],
  ["31 12 21", "Pass 1: 31 21 12\nPass 2: 12 21 31\nPass 3: 12 21 31"],
  ["31 12 21", "31 21 12", { pass: "1" }],
  [
    "31 12 21",
    "Start: 31 12 21\nPass 1\ncount: 0 2 1 0\nstart: 0 0 2 3\nPass 2\ncount: 1 1 1\ncumulative: 1 2 3",
    { counts: on },
  ],
  [
    "31 12 21",
    "Pass 1\n|digit|0|1|2|3|4|5|6|7|8|9|\n|count|0|2|1|0|0|0|0|0|0|0|\n|start|0|0|2|3|3|3|3|3|3|3|",
    { counts: on, pass: "1" },
  ],
  ["10 11 1", "count: 1 2\nstart: 0 1", { counts: on, pass: "1", "input-base": "2" }],
  [
    "9 8 7 6 5 4 3 2 1 10",
    "Pass,0,1,2,3,4,5,6,7,8,9\n1,10,1,2,3,4,5,6,7,8,9\n2,1,2,3,4,5,6,7,8,9,10",
  ],
  ["tan sea toe sat", "sea sat tan toe\nsat sea tan toe", { msd: on }],
  ["b ab a", "Pass 1\n_: b a\nb: ab\nPass 2\na: a_ ab\nb: b_"],
  ["12 -5 0 -40", "Ones: 0 -40 12 -5\nTens: 0 -5 12 -40\nSign: -40 -5 0 12"],
  ["12 -5 0 -40", "Pass 1\n-5: -5\n0: 0 -40\n2: 12\nPass 2\n-4: -40\n0: -5 0\n1: 12"],
  ["10 2 3", "1010 10 11\nunchanged\nunchanged\n10 11 1010", { base: "2" }],
  ["16 10 0B", "10 16 b\nb 10 16", { "input-base": "16" }],
])("is exact and Correct for %s: %j", ([input, written, options]) => {
  expect(mark(input, written, options)).toMatchObject({ verdict: "correct", exact: true });
});

it("drafts buckets that are told in words", () => {
  const told =
    "First pass: 42 and 12 go in bucket 2, 17 goes in bucket 7.\nSecond pass: 12 and 17 go in bucket 1, 42 goes in bucket 4.";
  expect(mark("42 17 12", told)).toMatchObject({
    verdict: "correct",
    exact: false,
    draft: "Pass 1 (ones), buckets: 2: 42 12; 7: 17\nPass 2 (tens), buckets: 1: 12 17; 4: 42",
  });
  expect(mark("42 17 12", told.replace("bucket 7", "bucket 8")).verdict).toBe("wrong");
});

it.for(typedAnswers(join(import.meta.dirname, "radix.txt")))(
  "$input: $written",
  ({ input, options, written, isRight }) => {
    const { verdict, draft = written } = mark(input, written, options);
    expect(verdict).toBe(isRight ? "correct" : "wrong");
    expect(mark(input, draft, options)).toMatchObject({ verdict, exact: true });
  },
);

describe("after a slip", () => {
  const input = "121 111 212 322";
  it.for([
    "111 121 322 212\n111 212 121 322\n111 121 212 322",
    "Ones\n1: 111 121\n2: 322 212\nTens\n1: 111 212\n2: 121 322\nHundreds\n1: 111 121\n2: 212\n3: 322",
  ])("counts the passes that are right: %j", (written) => {
    expect(mark(input, written)).toMatchObject({ step: 1, steps: { right: 2, of: 3 } });
  });

  it("goes on from the learner's own order", () => {
    const slipped = "212 322 121 111\n212 111 322 121\n111 121 212 322";
    expect(mark(input, slipped)).toMatchObject({ step: 1, steps: { right: 2, of: 3 } });
    expect(mark(input, slipped.replace("322 121\n", "121 322\n")).steps).toEqual({
      right: 1,
      of: 3,
    });
  });
});

it("is partly right with counts but no start indexes", () => {
  expect(mark("31 12 21", "count: 2 1\ncount: 1 1 1", { counts: on })).toMatchObject({
    verdict: "wrong",
    partial: true,
    step: 1,
  });
});

it("is never Correct with one value or label changed", () => {
  const random = seededRandom("radix changed");
  for (let round = 0; round < 15; round++) {
    let order = [random.integer(100, 999), ...[1, 2, 3, 4].map(() => random.integer(0, 999))];
    const input = order.join(" ");
    const passes = [1, 10, 100].map((worth, i) => {
      const digit = (value) => Math.floor(value / worth) % 10;
      order = order.toSorted((a, b) => digit(a) - digit(b));
      const buckets = [...new Set(order.map(digit))].map(
        (at) => `${at}: ${order.filter((value) => digit(value) === at).join(" ")}`,
      );
      return round % 2
        ? `Pass ${i + 1}: ${order.join(" ")}`
        : [`Pass ${i + 1}`, ...buckets].join("\n");
    });
    const right = passes.join("\n");
    expect(mark(input, right)).toMatchObject({ verdict: "correct", exact: true });
    for (const { 0: word, index } of right.matchAll(/\d+/g)) {
      const changed = right.slice(0, index) + (Number(word) + 1) + right.slice(index + word.length);
      expect(mark(input, changed).verdict, changed).not.toBe("correct");
    }
  }
});

it.for([
  ["Pass 1\n1: 31 21\n2: 12\nPass 2: 12 21 31", {}],
  ["Pass 1\ncount: 0 2 1 0 0 0 0 0 0 0\nstart: 0 0 2 3 3 3 3 3 3 3", { counts: on, pass: "1" }],
])("stays Correct through a worksheet: %j", ([written, options]) => {
  const form = formFor(radix, "31 12 21", options)!;
  const text = writeSheet(readSheet(written, form)!, form);
  expect(mark("31 12 21", text, options)).toMatchObject({ verdict: "correct", exact: true });
});

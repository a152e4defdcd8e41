import fc from "fast-check";
import { expect, it } from "vitest";
import { writeJson } from "../../lib/document/json.js";
import { writeText } from "../../lib/document/text.js";
import { InputError } from "../../lib/errors.js";
import { readCount } from "../../lib/input/count.js";
import { plainText } from "../../lib/files/decode.js";
import { readSequence } from "../../lib/input/sequence.js";
import { handoutTopics, topics } from "../../lib/course/topics.js";
import { readOperations } from "../../lib/topics/queue/read.js";
import { answerTo } from "../../lib/topics/topic.js";
import { sampleSize } from "../support/sample.js";

it.each([
  "245 9 26",
  "245;9;26",
  "245\t9\t26",
  "(245, 9, 26)",
  "{245, 009, 026}.",
  "⟨245, 9, 26⟩",
  "245 → 9 → 26",
  "245->9->26",
  "245, 9, and 26",
  "C) 245 9 26",
  "(b) 245 9 26",
  "Input: 245, 9, 26",
  "a = [245, 9, 26];",
  "245\u00a09\u00a026",
  "２４５，９，２６",
  '"245","9","26"',
  "value,245,9,26",
  "a,b,c\n245,9,26",
  "Week 4\n\nvalue\n245\n9\n26\n,,\n",
  "1. 245\n2. 9\n3. 26",
  "- 245\n- 9\n- 26",
  "245.0\n9.0\n26.0",
  "| 245 | 9 | 26 |",
  "245-9-26",
  'A report\n""\nvalue\n-\n245\n9\n26',
  "sep=;\n245;9;26",
  "`245 9 26`",
])("reads %j", (text) => expect(readSequence(text).values).toEqual([245, 9, 26]));

it.each([
  ["1,000, 25", "1,000"],
  ["1,5; 2,5", "1,5"],
  ["3 4.5", "4.5"],
  ["1-5 7", "1-5"],
  ["1 ... 9", "..."],
  ["a,b\n1,2\n3,4", "2 columns"],
])("refuses %j", (text, cause) => expect(() => readSequence(text)).toThrow(cause));

it("never takes a line below a header for a title", () => {
  expect(readSequence("Report, week 4\nSaved: 2026-01-02\n\nvalue\n2.45E+02\n9").values).toEqual([
    245, 9,
  ]);
  expect(readSequence("My list\nword\nNew York\ncow").values).toEqual(["New", "York", "cow"]);
  expect(readSequence("cow\nkey\nsea").values).toEqual(["cow", "key", "sea"]);
  expect(readSequence("value\nabout 245\n9").values).toEqual(["about", 245, 9]);
  expect(readSequence("NaN\n9\n3").values).toEqual(["NaN", 9, 3]);
  expect(() => readSequence("word,Remarks\nsea,ok\ncow,\nbar,ok")).toThrow("2 columns");
});

it("says what it set aside", () => {
  expect(readSequence("Week 4\nvalue\n3\n1").notes).toEqual([
    expect.stringMatching(/"Week 4" and "value"/),
  ]);
});

it("reads any list back, however it is laid out", () => {
  const layout = fc.record({
    separator: fc.constantFrom(" ", ", ", "; ", "\n", "\r\n", " -> ", "\t", ",\u00a0"),
    brackets: fc.constantFrom(["", ""], ["[", "]"], ["(", ")"], ["", "."]),
    label: fc.constantFrom("", "C) ", "\ufeff", "Values: ", "My list\n"),
  });
  fc.assert(
    fc.property(
      fc.array(fc.integer({ min: -9999, max: 99999 }), { minLength: 2 }),
      layout,
      (values, { separator, brackets, label }) => {
        expect(readSequence(label + brackets.join(values.join(separator))).values).toEqual(values);
      },
    ),
    { numRuns: 1000 },
  );
});

it("decodes UTF-8, UTF-16 and Windows text, and refuses a binary file", () => {
  const wide = Buffer.from("\ufeffé 1", "utf16le");
  for (const bytes of [
    Buffer.from("\ufeffé 1"),
    wide,
    Buffer.from(wide).swap16(),
    Buffer.from("é 1", "latin1"),
  ]) {
    expect(plainText(bytes, "f")).toBe("é 1");
  }
  expect(plainText(Buffer.from([0x93, 0x31, 0x96, 0x94]), "f")).toBe("“1–”");
  for (const start of ["PK\x03\x04", "%PDF-1.7", "{\\rtf1", "1\0 \0"]) {
    expect(() => plainText(Buffer.from(start), "f")).toThrow("f is not plain text");
  }
});

it.each(["1000", "1,000", "1 000", "1e3", "10^3", "10³", "n = 1000", "1000 tokens.", "01000"])(
  "reads the count %j",
  (text) => expect(readCount("It", text, 1, 5000)).toBe(1000n),
);

it.each([
  "push 1, pop",
  "push(1); pop();",
  "q.push(1)\nq.pop()",
  "enqueue 1 then dequeue",
  "1. Push 1\n2. Pop",
  "Ops: [push 1, pop].",
])("reads the operations %j", (text) =>
  expect(readOperations(text).question).toEqual([{ op: "push", value: 1 }, { op: "pop" }]),
);

const pieces =
  `0 1 2 3 -4 007 1,000 2.5 1e3 a B and push pop peek empty é 😀 <b> __proto__ x ^`.split(" ");
const glue = [
  " ",
  ",",
  ", ",
  ";",
  "\n",
  "->",
  "(",
  ")",
  "[",
  "]",
  ":",
  ".",
  '"',
  "'",
  "|",
  "-",
  "",
  "\t",
  "=",
];
const typed = fc
  .array(fc.tuple(fc.constantFrom(...pieces), fc.constantFrom(...glue)), { maxLength: 8 })
  .map((parts) => parts.flat().join(""));

/** A topic's example is as it would follow its command, with any flags that it needs. */
function exampleOf(topic) {
  const [example, ...flags] = topic.input.example.replaceAll('"', "").split(" --");
  return [example, Object.fromEntries(flags.map((flag) => flag.split(/ (.*)/, 2)))];
}

it.each(topics)("$name: any input is answered or clearly refused", (topic) => {
  const [example, options] = exampleOf(topic);
  const nearlyRight = fc
    .tuple(fc.nat(example.length), fc.constantFrom(...pieces, ...glue))
    .map(([at, slip]) => example.slice(0, at) + slip + example.slice(at));
  const answered = new Set();
  fc.assert(
    fc.property(fc.oneof(typed, nearlyRight, fc.string({ unit: "binary" })), (text) => {
      try {
        const { question } = topic.read(text, options);
        fc.pre(!((question.discs ?? question) > 12) || topic.name === "minsteps");
        const answer = answerTo(topic, text, options);
        expect([...writeText(answer)].join("")).not.toMatch(/undefined|NaN/);
        expect(JSON.parse([...writeJson(answer.data())].join(""))).toBeTypeOf("object");
        answered.add(text);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
      }
    }),
    { numRuns: sampleSize(handoutTopics.includes(topic) ? 2000 : 500, 2000) },
  );
  expect(answered.size).toBeGreaterThan(20);
});

it.each(topics)("$name: long repetitive input does not hang the reader", (topic) => {
  const [example, options] = exampleOf(topic);
  expect(topic.read(example + " ".repeat(30_000), options)).toHaveProperty("question");
  for (const unit of [" ", "1", "1,", "\n", "-", "a", "a b\n", "[", '"', "=", ",", "push(", "."]) {
    try {
      expect(topic.read(`2${unit.repeat(30_000)}!`, options)).toHaveProperty("question");
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  }
});

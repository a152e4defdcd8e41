import { readdirSync } from "node:fs";
import fc from "fast-check";
import { expect, it } from "vitest";
import { kinds, questionsOf } from "../../lib/course/kinds.js";
import { formFor, markWritten } from "../../lib/course/mark-written.js";
import { topicNamed } from "../../lib/course/topics.js";
import { asAsked } from "../../lib/topics/asks.js";
import { keyClaims } from "../../lib/trace/print.js";
import { withNotes } from "../../lib/trace/asides.js";
import { packForm, readSheet, unpackForm, withNewRow } from "../../lib/trace/worksheet.js";
import { withoutKey, writeSheet } from "../../lib/trace/worksheet.js";
import { typedAnswers } from "../answers/typed.js";

const form = {
  unit: "Pass",
  columns: [
    { name: "order", shape: "row", labels: ["order"], width: 3 },
    { name: "buckets", shape: "chains", labels: ["buckets"], width: 4, isExtra: true },
  ],
  keys: [31, 12, 21],
  start: { order: [31, 12, 21] },
};
const rewritten = (text) => writeSheet(readSheet(text, form), form);

it("reads back the rows that it writes", () => {
  const order = fc.shuffledSubarray(form.keys, { minLength: 3 });
  const buckets = order.map((keys) => [0, 1, 2, 3].map((i) => keys.filter((key) => key % 4 === i)));
  const states = fc.array(fc.record({ order, buckets }, { requiredKeys: ["order"] }));
  fc.assert(
    fc.property(states, (some) => {
      const sheet = { rows: some.map((state, i) => ({ step: i + 1, state })), notes: [] };
      expect(readSheet(writeSheet(sheet, form), form)).toEqual(sheet);
    }),
  );
});

it.each([
  ["31 21 12\n12 21 31", "31 21 12\n12 21 31"],
  ["Pass 2: 12 21 31", "Pass 2: 12 21 31"],
  ["Pass 2: 12 21 31\nPass 1: 31 21 12", "Pass 1: 31 21 12\nPass 2: 12 21 31"],
  ["Pass 1: unchanged", "Pass 1: 31 12 21"],
  ["Result: 12, 21, 31", "Result: 12 21 31"],
  ["Homework 3\nPass 1: 31 21 12\nNote: hm", "Pass 1: 31 21 12\nNote: hm\nNote: Homework 3"],
])("keeps the meaning and the words of %j", (text, written) =>
  expect(rewritten(text)).toBe(written),
);

it.each([
  "I think that it is 31 21 12",
  "Pass 1: 31 21 twelve",
  "Pass 2: unchanged",
  "| Pass | Order | Notes |\n|---|---|---|\n| 1 | 31 21 12 | by the ones |",
  "Pass 1: 31 21 12\n".repeat(101),
])("does not take up text %#", (text) => expect(readSheet(text, form)).toBeUndefined());

it("starts a new row as a copy of what is carried from the last", () => {
  expect(withNewRow([], form)).toEqual([{ step: 1, state: form.start }]);
  const { rows } = readSheet("Pass 1: 31 21 12\nPass 1, buckets: 1: 31 21; 2: 12", form);
  expect(withNewRow(rows, form)[1]).toEqual({ step: 2, state: { order: [31, 21, 12] } });
});

it("keeps any words as notes, which change nothing that is read", () => {
  const parts = ["\n", "\r", "\u2028", " ", "31", "Pass 2:", "Note:", "/*", "*/", "```", "|", "- "];
  const markup = [
    "<br>",
    "<tr><td>",
    "</tr>",
    "\\begin{tabular}{cc}",
    "\\\\",
    "&",
    "%",
    "\t",
    "# ",
  ];
  fc.assert(
    fc.property(fc.string({ unit: fc.constantFrom(...parts, ...markup) }), (words) => {
      const { rows } = readSheet(withNotes("Pass 1: 31 21 12", words), form);
      expect(rows).toEqual([{ step: 1, state: { order: [31, 21, 12] } }]);
    }),
    { numRuns: 1000 },
  );
});

it("carries a form to a page without its key, and with its big numbers", () => {
  const big = { ...form, keys: [10n ** 30n] };
  expect(unpackForm(packForm(withoutKey({ ...big, steps: [{ state: form.start }] })))).toEqual(big);
});

const asked = questionsOf(kinds, "7").filter(({ kind, input, options = {} }) =>
  formFor(kind.topic, input, options),
);

it.each(asked.map((question) => [question.kind.name, question]))(
  "writes an answer to %s that is exact and correct, and takes it up again",
  (_, { kind, input, options = {}, key }) => {
    const [topic, form] = [asAsked(kind.topic, options), formFor(kind.topic, input, options)];
    const claims = keyClaims(topic.trace(topic.read(input, options).question));
    const rows = claims.map(({ step, column, value }) => ({ step, state: { [column]: value } }));
    const filled = writeSheet({ rows, notes: ["mine"] }, form);
    const sheets = [readSheet(filled, form), readSheet(key, form) ?? { rows, notes: [] }];
    for (const text of [filled, ...sheets.map((sheet) => writeSheet(sheet, form))])
      expect(markWritten(kind.topic, input, options, text), text).toMatchObject({
        verdict: "correct",
        exact: true,
      });
  },
);

it("changes no typed answer's verdict by confirming its draft, or by writing it from its rows", () => {
  const folder = "tests/answers/typed";
  const answers = readdirSync(folder).flatMap((file) => typedAnswers(`${folder}/${file}`));
  const counts = { confirmed: 0, rewritten: 0 };
  const changed = answers.flatMap(({ topic: name, input, options, written }) => {
    const topic = topicNamed(name);
    const mark = (text) => markWritten(topic, input, options, text);
    const { verdict, draft } = mark(written);
    if (verdict === "unreadable") return [];
    const form = formFor(topic, input, options);
    const sheet = form && readSheet(draft ?? written, form);
    counts.confirmed += Number(!!draft);
    counts.rewritten += Number(!!sheet);
    const texts = [draft && withNotes(draft, written), sheet && writeSheet(sheet, form)];
    const isSame = (marking) => marking.exact && marking.verdict === verdict;
    return texts.flatMap((text) => (text && !isSame(mark(text)) ? { written, text } : []));
  });
  expect(changed).toEqual([]);
  expect(Math.min(counts.confirmed, counts.rewritten)).toBeGreaterThan(20);
});

import { firstLine, linesOf, Unreadable } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import { BLANK, type Keys } from "./keys.js";
import type { Row } from "./read-rows.js";
import { allRows } from "./read-tables.js";
import { vocabularyOf, withoutMarks, type Vocabulary } from "./vocabulary.js";

/** One pass, written as buckets, as the order after it, or as both. */
export interface WrittenPass {
  label: string;
  buckets: { digit: string; values: Value[] }[];
  order: Value[];
}

const START = /\b(?:start|input|original|initial|before|unsorted|given|sort of|to sort|pass 0)\b/i;
const END = /^(?:sorted|final|answer|result|output)\b/i;
const BUCKET =
  /^(?:(?:bucket|bin|queue|digit) ?|[bq](?=\d))?([\p{L}\d_*-]|\d{3}|blank|space|negative|the rest)$/iu;

/** Reads the passes of a trace, in whichever layout they were written. */
export function readTrace(question: Keys, written: string): WrittenPass[] {
  const original = linesOf(written);
  const lines = original.map((line) => ({ ...line, text: withoutMarks(line.text, question.base) }));
  const vocabulary = vocabularyOf(question, lines.map((line) => line.text).join("\n"));
  const rows = allRows(lines, vocabulary).flatMap((row) => splitIntoPasses(row, vocabulary.size));
  const passes = group(withEmptyBuckets(rows), vocabulary).filter(
    (pass) => orderOf(pass).length > 0 && !(START.test(pass.label) && !/after/i.test(pass.label)),
  );
  if (!passes.some((pass) => vocabulary.overlap(orderOf(pass)) > 0)) {
    throw new Unreadable(firstLine(original), "there is no pass in it");
  }
  // Some give the result first and the working after it.
  if (passes.length > 1 && END.test(passes[0].label) && !END.test(passes[1].label)) passes.shift();
  return passes;
}

export function orderOf(pass: WrittenPass): Value[] {
  return pass.order.length > 0 ? pass.order : collected(pass);
}

export function collected({ buckets }: WrittenPass): Value[] {
  return buckets.toSorted((a, b) => (a.digit < b.digit ? -1 : 1)).flatMap(({ values }) => values);
}

/** Several passes may share a line. */
function splitIntoPasses(row: Row, size: number): Row[] {
  const count = row.values.length / size;
  if (count < 2 || !Number.isInteger(count)) return [row];
  return Array.from({ length: count }, (_, i) => ({
    label: "pass",
    values: row.values.slice(i * size, (i + 1) * size),
  }));
}

/** Among labelled buckets, a digit alone on its line is an empty one. */
function withEmptyBuckets(rows: Row[]): Row[] {
  if (!rows.some((row) => BUCKET.test(row.label) && row.values.length > 0)) return rows;
  return rows.filter(({ label, values }) => label || !/^\d$/.test(values.join(" ")));
}

function group(rows: Row[], { overlap, size }: Vocabulary): WrittenPass[] {
  const passes: WrittenPass[] = [];
  let [heading, open] = ["", false];
  for (const { label, values } of rows) {
    const digit = bucketDigit(label);
    if (values.length === 0) {
      // "Order:" or "Collect" may stand between a pass's buckets and its order.
      if (digit === undefined && !/order|collect|result|after|gives/i.test(label)) open = false;
      if (digit === undefined) heading = label;
      continue;
    }
    const last = open ? passes.at(-1) : undefined;
    // Values that it already has start the next pass. In a long list the count alone decides.
    const addsTo = (held: Value[]): boolean =>
      held.length < size &&
      (held.length > 500 || 2 * (overlap(held.concat(values)) - overlap(held)) > overlap(values));
    const isContinued =
      last &&
      (digit === undefined
        ? last.order.length === 0 || (!label && !heading && addsTo(last.order))
        : last.order.length === 0 &&
          addsTo(collected(last)) &&
          !last.buckets.some((b) => b.digit === digit));
    if (!isContinued)
      passes.push({ label: digit === undefined ? label || heading : "", buckets: [], order: [] });
    const pass = passes[passes.length - 1];
    if (digit === undefined) for (const value of values) pass.order.push(value);
    else pass.buckets.push({ digit, values });
    [heading, open] = ["", true];
  }
  return passes;
}

function bucketDigit(label: string): string | undefined {
  const digit = BUCKET.exec(label.trim())?.[1];
  return digit && /^(?:[_*-]|blank|space)$/i.test(digit) ? BLANK : digit;
}

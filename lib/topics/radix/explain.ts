import { code, faint, grid, heading, paragraph, strong, verdict } from "../../document/model.js";
import type { Answer, Block, Span } from "../../document/model.js";
import { counted, GAP, grouped, shortened, spaced } from "../../document/wording.js";
import { readSequence } from "../../input/sequence.js";
import type { Value } from "../../input/value.js";
import { withNotes } from "../topic.js";
import { keysOf, type Key, type Keys } from "./keys.js";
import { allBuckets, bucketName, markedKey, placeName } from "./names.js";
import { drawPasses } from "./picture.js";
import { passesOf, valuesOf, type Pass } from "./solve.js";

const MOST_VALUES = 100;
const MOST_IN_A_BUCKET = 40;
const MOST_BUCKETS = 256;
const MOST_PASSES = 70;

export function explainRadix(values: ArrayLike<Value>, base: number = 10): Answer {
  const question = keysOf(values, base);
  let blocks: Block[] | undefined;
  return {
    kind: "answer",
    title: `LSD radix sort of ${spaced(valuesOf(question.keys), 12)}`,
    // The JSON format needs none of the prose, and for a long list that would sort it twice.
    get blocks() {
      return (blocks ??= writeOut(question));
    },
    data: () => jsonOf(question),
  };
}

function writeOut(question: Keys): Block[] {
  const count = question.width + Number(question.signed);
  const pictured = question.keys.length <= 16 && count <= 8 && question.width <= 6;
  const [working, kept]: [Block[], Pass[]] = [[], []];
  let [number, sorted, example] = [0, question.keys, ""];
  for (const pass of passesOf(question)) {
    number++;
    if (number <= MOST_PASSES / 2 || number > count - MOST_PASSES / 2) {
      working.push(...passBlocks(question, pass, number));
    } else if (number === MOST_PASSES / 2 + 1) {
      working.push(
        paragraph(`${GAP} ${counted(count - MOST_PASSES, "pass is", "passes are")} left out here.`),
      );
    }
    if (pictured) kept.push(pass);
    if (number > 1 && pass.place !== "sign") example = tieExample(pass, number) ?? example;
    sorted = pass.order;
  }
  const isCut = question.keys.length > MOST_IN_A_BUCKET || count > MOST_PASSES;
  return [
    paragraph(
      `The ${counted(question.keys.length, question.words ? "word" : "number")} to sort: `,
      orderSpan(question.keys),
      ".",
    ),
    verdict(
      "neutral",
      strong(`Sorted in ${counted(count, "pass", "passes")}: `),
      orderSpan(sorted),
    ),
    paragraph(method(question)),
    ...(isCut
      ? [
          paragraph(
            `A long trace is shortened for reading at each ${GAP}. The JSON format is whole.`,
          ),
        ]
      : []),
    ...working,
    ...(pictured ? [drawPasses(question, kept)] : []),
    heading("Why each pass must be stable"),
    paragraph(
      `A pass looks at one ${question.words ? "letter" : "digit"} only. Values that tie on it ` +
        "must keep the order they arrived in, because that order is the work of all the earlier " +
        `passes. So each bucket is filled at the back and emptied from the front.${example}`,
    ),
  ];
}

function method({ words, base, signed }: Keys): string {
  const dealing =
    "Each pass deals the values into buckets, in order, then collects the buckets from first to last.";
  if (words) {
    return (
      `${dealing} It starts with the last letter. Short words are padded on the right with ` +
      "blanks, written _, which sort first. Letters sort by character code, capitals before small letters."
    );
  }
  const inBase =
    base === 10 ? "" : ` Digits are in base ${base}, with the decimal value in brackets.`;
  const signs = signed
    ? " These passes ignore minus signs. One more pass then puts the negative numbers first, in " +
      "reverse order, because among them the largest digits mean the smallest value."
    : "";
  return `${dealing} It starts with the last digit. Short numbers are padded on the left with zeros.${inBase}${signs}`;
}

function passBlocks(question: Keys, pass: Pass, number: number): Block[] {
  const contents = (keys: Key[]): Span[] =>
    shortened(keys, MOST_IN_A_BUCKET, undefined).flatMap((key, i) => [
      i > 0 ? " " : "",
      ...(key ? markedKey(question, key, pass.place) : [GAP]),
    ]);
  const rows = shortened(allBuckets(question, pass), MOST_BUCKETS, undefined).map((bucket) => {
    if (!bucket) return [GAP, GAP];
    const name = bucketName(bucket.digit);
    return bucket.keys.length > 0 ? [strong(name), contents(bucket.keys)] : [faint(name), ""];
  });
  const unchanged = pass.buckets.length === 1 ? " All went into one bucket, so nothing moved." : "";
  return [
    heading(`Pass ${number}: ${placeName(question, pass.place)}`),
    { ...grid(["Bucket", "Values, first in on the left"], rows), leftAligned: true },
    paragraph(`Order after pass ${number}: `, orderSpan(pass.order), unchanged),
  ];
}

/** Two values of the reader's own whose order only stability protects. */
function tieExample({ buckets }: Pass, number: number): string | undefined {
  for (const { digit, keys } of buckets) {
    const i = keys.findIndex((key, i) => i > 0 && key.value !== keys[i - 1].value);
    if (i < 0) continue;
    const [first, second] = [keys[i - 1].value, keys[i].value];
    return (
      ` In pass ${grouped(number)}, ${first} and ${second} share bucket ${bucketName(digit)}. ` +
      `Nothing in that pass tells them apart: ${first} stays ahead only because it arrived first.`
    );
  }
}

function orderSpan(keys: Key[]): Span {
  return code(
    shortened(keys, MOST_VALUES, { value: GAP })
      .map(({ value }) => value)
      .join(" "),
  );
}

/** `sorted` is read after `passes` has been streamed, so the list is sorted only once. */
function jsonOf(question: Keys): object {
  let sorted: Value[] | undefined;
  function* passes(): Generator<object> {
    let order: Value[] = [];
    for (const pass of passesOf(question)) {
      order = valuesOf(pass.order);
      let end = 0;
      const buckets = pass.buckets.map(({ digit, keys }) => ({
        digit,
        values: order.slice(end, (end += keys.length)),
      }));
      yield { place: placeName(question, pass.place), order, buckets };
    }
    sorted = order;
  }
  return {
    values: valuesOf(question.keys),
    base: question.words ? undefined : question.base,
    passes: passes(),
    get sorted() {
      if (!sorted) for (const pass of passesOf(question)) sorted = valuesOf(pass.order);
      return sorted;
    },
  };
}

/** The trace of an LSD radix sort of whole numbers or of words. */
export function radixAnswer(
  values: string | ArrayLike<Value>,
  options: { base?: number } = {},
): Answer {
  const read = typeof values === "string" ? readSequence(values) : { values, notes: [] };
  return withNotes(explainRadix(read.values, options.base), read.notes);
}

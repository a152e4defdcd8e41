import { heading, paragraph, strong, verdict } from "../../document/model.js";
import type { Answer, Block } from "../../document/model.js";
import { counted, GAP, grouped, LONGEST_VALUE, shortened } from "../../document/wording.js";
import { MOST_IN_A_BUCKET, orderSpan, passBlocks } from "./explain-pass.js";
import { briefOf } from "./explain-brief.js";
import { jsonOf } from "./json.js";
import type { Key, Keys } from "./keys.js";
import { bucketName, shownValue } from "./names.js";
import { keysFor, passesAsked } from "./passes.js";
import { drawPasses } from "./picture.js";
import type { RadixQuestion } from "./read.js";
import type { Pass } from "./solve.js";

const MOST_PASSES = 70;
/** For keys too long to be written in full. */
const FEW_PASSES = 6;

export function explainRadix(question: RadixQuestion): Answer {
  const keys = keysFor(question);
  const names = shortened(keys.keys, 12, undefined).map((key) =>
    key ? shownValue(keys, key) : GAP,
  );
  let blocks: Block[] | undefined;
  return {
    kind: "answer",
    title: `${question.msd ? "MSD" : "LSD"} radix sort of ${names.join(" ")}`,
    // The JSON format needs none of the prose, and for a long list that would sort it twice.
    get blocks() {
      return (blocks ??= writeOut(question, keys));
    },
    brief: () => briefOf(question, keys),
    data: () => jsonOf(question, keys),
  };
}

function writeOut(question: RadixQuestion, keys: Keys): Block[] {
  const { msd, counts, pass: last } = question;
  const half = (keys.width > LONGEST_VALUE ? FEW_PASSES : MOST_PASSES) / 2;
  const pictured = !msd && !counts && keys.keys.length <= 16 && keys.width <= 6;
  const [first, latest, kept]: [Block[], (() => Block[])[], Pass[]] = [[], [], []];
  let [count, order] = [0, keys.keys];
  let tie: Tie | undefined;
  for (const pass of passesAsked(question, keys)) {
    const number = ++count;
    const written = (): Block[] => passBlocks(keys, pass, number, counts);
    if (number <= half) first.push(...written());
    else if (latest.push(written) > half) latest.shift();
    if (pictured) kept.push(pass);
    if (number > 1 && pass.place !== "sign") tie = tieIn(pass, number) ?? tie;
    order = pass.order;
  }
  const omitted = count - 2 * half;
  const isCut = keys.keys.length > MOST_IN_A_BUCKET || omitted > 0;
  const typed = keys.typed ? `, in base ${keys.typed.inputBase}` : "";
  const result = last
    ? `Order after pass ${last}: `
    : `Sorted in ${counted(count, "pass", "passes")}: `;
  return [
    paragraph(
      `The ${counted(keys.keys.length, keys.words ? "word" : "number")} to sort${typed}: `,
      orderSpan(keys, keys.keys),
      ".",
    ),
    verdict("neutral", strong(result), orderSpan(keys, order)),
    paragraph(method(question, keys)),
    ...(isCut
      ? [
          paragraph(
            `A long trace is shortened for reading at each ${GAP}. The JSON format is whole.`,
          ),
        ]
      : []),
    ...first,
    ...(omitted > 0
      ? [paragraph(`${GAP} ${counted(omitted, "pass is", "passes are")} left out here.`)]
      : []),
    ...latest.flatMap((written) => written()),
    ...(pictured ? [drawPasses(keys, kept)] : []),
    ...(msd ? whyGroups(keys) : whyStable(keys, tie)),
  ];
}

function method({ msd, counts }: RadixQuestion, { words, base, signed, typed }: Keys): string {
  const digit = words ? "letter" : "digit";
  const dealing = counts
    ? `Each pass counts the values that have each ${digit}. A ${digit}'s start index, counted from 0, is ` +
      "the sum of the counts before it. Each value in turn is copied to its start index, which then goes up by one."
    : "Each pass deals the values into buckets, in order, then collects the buckets from first to last.";
  const direction = msd
    ? `It starts with the first ${digit}. Each bucket then becomes a group, which the next pass sorts on its own.`
    : `It starts with the last ${digit}.`;
  if (words) {
    return (
      `${dealing} ${direction} Short words are padded on the right with ` +
      "blanks, written _, which sort first. Letters sort by character code, capitals before small letters."
    );
  }
  const asTyped = typed ? "the value as typed" : "the decimal value";
  const inBase =
    base === (typed?.inputBase ?? 10)
      ? ""
      : ` Digits are in base ${base}, with ${asTyped} in brackets.`;
  const why = "because among them the largest digits mean the smallest value.";
  const signs = !signed
    ? ""
    : msd
      ? ` One pass before those puts the negative numbers first. Their buckets are collected in reverse order, ${why}`
      : ` These passes ignore minus signs. One more pass then puts the negative numbers first, in reverse order, ${why}`;
  return `${dealing} ${direction} Short numbers are padded on the left with zeros.${inBase}${signs}`;
}

/** Two values of the reader's own whose order only stability protects. */
interface Tie {
  number: number;
  digit: string;
  pair: Key[];
}

function tieIn({ buckets }: Pass, number: number): Tie | undefined {
  for (const { digit, keys } of buckets) {
    const i = keys.findIndex((key, i) => i > 0 && key.value !== keys[i - 1].value);
    if (i >= 0) return { number, digit, pair: keys.slice(i - 1, i + 1) };
  }
}

function whyStable(keys: Keys, tie?: Tie): Block[] {
  const [first, second] = tie?.pair.map((key) => shownValue(keys, key)) ?? [];
  const example = tie
    ? ` In pass ${grouped(tie.number)}, ${first} and ${second} share bucket ${bucketName(tie.digit)}. ` +
      `Nothing in that pass tells them apart: ${first} stays ahead only because it arrived first.`
    : "";
  return [
    heading("Why each pass must be stable"),
    paragraph(
      `A pass looks at one ${keys.words ? "letter" : "digit"} only. Values that tie on it ` +
        "must keep the order they arrived in, because that order is the work of all the earlier " +
        `passes. So each bucket is filled at the back and emptied from the front.${example}`,
    ),
  ];
}

function whyGroups({ words }: Keys): Block[] {
  const digit = words ? "letter" : "digit";
  return [
    heading("Why the groups stay apart"),
    paragraph(
      `An earlier ${digit} outweighs all the later ones, so values in different groups are already ` +
        "in the right order. Dealing them together again would undo that. A group of one value is " +
        "finished, and the sort ends when no group is left to split.",
    ),
  ];
}

// Counts and lists, as they stand in a sentence.
import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";

const NUMBER_WORDS = "zero one two three four five six seven eight nine ten".split(" ");
const ORDINALS = "zeroth first second third fourth fifth sixth seventh eighth ninth".split(" ");

/** A small count in figures or words, as a pattern with one group. `countIn` reads it. */
export const COUNT = String.raw`(\d+(?:st|nd|rd|th)?|${[...NUMBER_WORDS, ...ORDINALS].join("|")})\b`;

/** The count that the first matching pattern finds. */
export function countIn(wording: string, ...patterns: string[]): number | undefined {
  for (const pattern of patterns) {
    const word = new RegExp(pattern, "i").exec(wording)?.[1].toLowerCase();
    if (word === undefined) continue;
    const named = Math.max(NUMBER_WORDS.indexOf(word), ORDINALS.indexOf(word));
    return named < 0 ? parseInt(word) : named;
  }
}

export interface Found {
  text: string;
  index: number;
}

/** The text before and after what was found in it. */
export function around(text: string, found: Found): [string, string] {
  return [text.slice(0, found.index), text.slice(found.index + found.text.length)];
}

const SEPARATOR = String.raw`(?:[ \t]*,\s*|[ \t]+)`;
const run = (item: string): string =>
  String.raw`(?<![\p{L}\d.-])${item}(?:${SEPARATOR}${item}){2,}(?:,? and ${item})?(?![\p{L}\d]|\.\d)`;
const LIST = new RegExp(
  [run(String.raw`-?\d+(?![\p{L}\d])`), run(String.raw`\p{L}(?![\p{L}\d])`)].join("|"),
  "gu",
);

/** The lists in a sentence: three or more numbers, or single letters, in a row. */
export function listsIn(wording: string): Found[] {
  return [...wording.matchAll(LIST)].map(({ 0: text, index }) => ({ text, index }));
}

/** Is it a sentence about some values, rather than only values? */
export function isProse(text: string): boolean {
  return text.length < 20_000 && (text.match(/\p{L}{2,}[,.?:]? \p{L}{2,}/gu) ?? []).length >= 2;
}

/** The one number in a sentence, as typed. A question's own number at the start does not count. */
export function onlyNumberIn(wording: string): string | undefined {
  const rest = wording.replace(/^\s*(?:(?:Q|question |exercise )\d+[.):]?|\d+[.)])\s/i, "");
  const numbers = new Set(rest.match(/-?\d+(?:[,.^e]\d+)*/g));
  return numbers.size === 1 ? [...numbers][0] : undefined;
}

/** The wording asks for something that no option gives. */
export class NotCovered extends InputError {}

/** Refuses wording that changes the question, which would otherwise get another's answer. */
export function refuseOtherRules(wording: string, signs: RegExp, ours: string): void {
  const found = signs.exec(wording)?.[0];
  if (found) throw new NotCovered(`The question says ${quoted(found)}, but ${ours}.`);
}

export function refuseDescending(wording: string): void {
  const downward =
    /(?<!non-?)\b(?:descending|decreasing|(?:larg|high|bigg|great)est (?:to (?:small|low|lea)\w+|first))\b/i;
  refuseOtherRules(wording, downward, "only an ascending sort is traced");
}

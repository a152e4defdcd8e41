import { faint, mark, type Span } from "../../document/model.js";
import { brief, GAP, LONGEST_VALUE } from "../../document/wording.js";
import { BLANK, digitAt, digitName, nameOf, type Key, type Keys } from "./keys.js";
import type { Bucket, Pass } from "./solve.js";

const decimalPlaces = [
  "ones",
  "tens",
  "hundreds",
  "thousands",
  "ten thousands",
  "hundred thousands",
  "millions",
];
const LARGEST_BASE_IN_FULL = 16;
/** A key is shown as far as this many digits either side of the one in use. */
const REACH = 70;
const SHORT_REACH = 12;

/** "tens", "4s place", "letter 2". */
export function placeName({ words, base, width }: Keys, place: Pass["place"]): string {
  if (place === "sign") return "sign";
  if (words) return `letter ${width - place}`;
  if (base === 10 && place < decimalPlaces.length) return decimalPlaces[place];
  return base ** place < 100_000 ? `${base ** place}s place` : `${base}^${place} place`;
}

export function bucketName(digit: string): string {
  return digit === BLANK ? "blank" : digit;
}

/** The buckets of a pass, with the empty ones too when there are few digits. */
export function allBuckets(
  { words, base }: Keys,
  { place, buckets }: Pick<Pass, "place" | "buckets">,
): Bucket[] {
  if (words || place === "sign" || base > LARGEST_BASE_IN_FULL) return buckets;
  return Array.from({ length: base }, (_, value) => digitName(value, base)).map(
    (digit) => buckets.find((bucket) => bucket.digit === digit) ?? { digit, keys: [] },
  );
}

/** A key padded to full width, with the digit in use marked. */
export function markedKey(question: Keys, key: Key, place: Pass["place"]): Span[] {
  if (place === "sign") return [shownValue(question, key)];
  const { base, width } = question;
  const joiner = base === 256 ? "." : "";
  const digits = (from: number, to: number): string[] =>
    Array.from({ length: from - to + 1 }, (_, i) => digitAt(question, key, from - i) || "_");
  const reach = width > LONGEST_VALUE ? SHORT_REACH : REACH;
  const [first, last] = [Math.min(width - 1, place + reach), Math.max(0, place - reach)];
  const sign = (key.value as number) < 0 && !question.words ? "-" : "";
  const spans = [
    sign + (first < width - 1 ? GAP : "") + [...digits(first, place + 1), ""].join(joiner),
    mark(digits(place, place)[0]),
    ["", ...digits(place - 1, last)].join(joiner) + (last > 0 ? GAP : ""),
  ];
  const isAsTyped = base === (question.typed?.inputBase ?? 10);
  return isAsTyped ? spans : [...spans, faint(` (${shownValue(question, key)})`)];
}

/** Writing out a number with thousands of digits is slow, and it appears in every pass. */
const shown = new WeakMap<Key, string>();

/** A key as it was typed, shortened if it would fill lines. */
export function shownValue(question: Keys, key: Key): string {
  if (!shown.has(key)) shown.set(key, brief(nameOf(question, key.value)));
  return shown.get(key)!;
}

// What a parser may know of a radix question: its values, its buckets and the names of its passes.
import type { Value } from "../../input/value.js";
import type { Form } from "../../trace/trace.js";
import { BLANK, digitAt, digitName, nameOf, type Key, type Keys } from "./keys.js";
import { placeName } from "./names.js";
import type { RadixQuestion } from "./read.js";

/** One way to write the values. */
export type Spelling = (key: Key) => Value;

const TALLIES = {
  counts: ["counts", "count", "count array", "frequency"],
  starts: ["start indexes", "start index", "start indices", "starts", "start"],
  ends: ["running totals", "running total", "cumulative", "cumulative count", "prefix sums"],
};

/** As they were typed. In another base, also in decimal and in the digits that are sorted. */
export function spellingsOf(keys: Keys): Spelling[] {
  const plain: Spelling = ({ value }) => value;
  const inBase: Spelling = (key) => {
    const digits = Array.from({ length: keys.width }, (_, place) => digitAt(keys, key, place));
    const sign = (key.value as number) < 0 ? "-" : "";
    return sign + digits.reverse().join(keys.base === 256 ? "." : "");
  };
  if (keys.typed) return [({ value }) => nameOf(keys, value), plain, inBase];
  return keys.base === 10 ? [plain] : [plain, inBase];
}

/** The spelling that knows the most words of an answer. */
export function spellingIn(written: string, keys: Keys): Spelling {
  const spellings = spellingsOf(keys);
  if (spellings.length === 1) return spellings[0];
  const words = written.match(/-?\w+(?:\.\d+)*/g) ?? [];
  const known = spellings.map((spell) => {
    const names = new Set(keys.keys.map((key) => unpadded(spell(key))));
    return words.filter((word) => names.has(unpadded(word))).length;
  });
  return spellings[known.indexOf(Math.max(...known))];
}

function unpadded(name: Value): string {
  return String(name)
    .toLowerCase()
    .replace(/^(-?)(?:000\.)*0*(?=\w[\w.]*$)(?!\d{0,2}\.)/, "$1");
}

export function formOf(question: RadixQuestion, keys: Keys, spell: Spelling): Form {
  const [order, slots] = [keys.keys.map(spell), slotsOf(keys)];
  const tally = { shape: "row", slots, gap: "_", isNumeric: true, isExtra: !question.counts };
  const tallies = Object.entries(TALLIES).map(([name, labels]) => ({ name, labels, ...tally }));
  const buckets = { name: "buckets", shape: "chains", labels: ["buckets", "bucket", "bins"] };
  return {
    unit: "Pass",
    columns: [
      {
        name: "order",
        shape: "row",
        labels: ["order", "collect", "collected"],
        width: order.length,
      },
      { ...buckets, slots, width: slots.length, isExtra: question.msd },
      ...tallies,
    ],
    keys: order,
    aliases: aliasesOf(keys, spell),
    start: { order },
    // People number a word's letters from either end, so "letter 1" is no address.
    names: keys.words ? undefined : namesOf(question, keys),
    labelWords: ["place", "by", "on", "sort", "sorting"],
  };
}

/** The slot of a digit, or of one of the sign pass's two buckets. */
export function slotFor(digit: string): string {
  return digit === BLANK ? "_" : digit.replace("the rest", "rest");
}

function slotsOf({ keys, words, base, signed }: Keys): string[] {
  if (words) return ["_", ...[...new Set(keys.flatMap(({ digits }) => [...digits]))].sort()];
  const digits = Array.from({ length: base }, (_, digit) => digitName(digit, base));
  const negatives = digits.slice(1).map((digit) => `-${digit}`);
  return signed ? [...negatives.reverse(), "negative", ...digits, "rest"] : digits;
}

function namesOf({ msd }: RadixQuestion, keys: Keys): string[][] {
  const places = Array.from({ length: keys.width }, (_, place) => {
    const [name, worth] = [placeName(keys, place), keys.base ** place];
    if (name.includes("^")) return [];
    return [name, `${worth}s`, `${worth}'s`, ...(place === 0 ? ["ones", "units", "unit"] : [])];
  });
  const sign = keys.signed ? [["sign"]] : [];
  return msd ? [...sign, ...places.reverse()] : [...places, ...sign];
}

/** A word with its blanks, or a number in another spelling. No alias hides a value's own name. */
function aliasesOf(keys: Keys, spell: Spelling): Record<string, Value> | undefined {
  const padded: Spelling = ({ value }) => String(value).padEnd(keys.width, "_");
  const others = keys.words ? [padded] : spellingsOf(keys);
  if (others.length === 1 && !keys.words) return undefined;
  const own = new Set(keys.keys.map((key) => String(spell(key)).toLowerCase()));
  const pairs = [...others, spell].flatMap((other) =>
    keys.keys.flatMap((key) =>
      [String(other(key)).toLowerCase(), unpadded(other(key))].map((name) => [name, spell(key)]),
    ),
  );
  return Object.fromEntries(pairs.filter(([name]) => !own.has(name as string)));
}

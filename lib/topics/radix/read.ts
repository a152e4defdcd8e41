import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { readSequence, requireFewDigits } from "../../input/sequence.js";
import { tidy } from "../../input/tidy.js";
import { canonical, MOST_VALUES, type Value } from "../../input/value.js";
import { refuseFlood } from "../../input/values.js";
import { requireWhole } from "../../input/whole-number.js";
import type { Reading, TopicOptions } from "../topic.js";
import type { Typed } from "./keys.js";

export interface RadixQuestion extends Typed {
  values: ArrayLike<Value>;
  base: number;
  /** The last pass that is asked for. */
  pass?: number;
  msd: boolean;
  counts: boolean;
}

export interface RadixOptions {
  /** The base to sort in: 2 to 36, or 256. By default, the input base. */
  base?: number;
  /** The base that values given as text are typed in. By default, 10. */
  inputBase?: number;
  /** Stop after this pass. */
  pass?: number;
  /** Take the most significant digit first. */
  msd?: boolean;
  /** Give each pass as count and start-index tables. */
  counts?: boolean;
}

const prefixes: Record<number, string> = { 2: "0b", 8: "0o", 16: "0x" };

export function radixOptions(typed: TopicOptions): RadixOptions {
  const count = (
    name: string,
    text: string | undefined,
    least: number,
    most: number,
  ): number | undefined =>
    text === undefined ? undefined : Number(readCount(name, text, least, most));
  return {
    base: count("The base", typed.base, 2, 256),
    inputBase: count("The input base", typed["input-base"], 2, 36),
    pass: count("The pass", typed.pass, 1, MOST_VALUES),
    msd: typed.msd ? true : undefined,
    counts: typed.counts ? true : undefined,
  };
}

export function readRadix(
  list: string | ArrayLike<Value>,
  options: RadixOptions,
): Reading<RadixQuestion> {
  if (typeof list === "string") refuseFlood(list, "values");
  const {
    inputBase = prefixedBase(list),
    base = inputBase,
    pass,
    msd = false,
    counts = false,
  } = options;
  requireWhole("The input base", inputBase, 2, 36);
  const read: { values: ArrayLike<Value>; notes: string[]; digits?: number } =
    inputBase !== 10
      ? readInBase(typeof list === "string" ? list : Array.from(list).join(", "), inputBase)
      : typeof list === "string"
        ? readSequence(list)
        : { values: list, notes: [] };
  const { values, digits, notes } = read;
  return { question: { values, base, inputBase, digits, pass, msd, counts }, notes };
}

/** The number that a word stands for in this base, if it is one. `0x1F`, `1Fh` and `101₂` are. */
export function valueIn(word: string, base: number): number | bigint | undefined {
  const digits = digitsIn(word, base);
  if (digits === undefined) return undefined;
  requireFewDigits(digits);
  const sign = word.startsWith("-") ? -1 : 1;
  const size = parseInt(digits, base);
  if (Number.isSafeInteger(size)) return canonical(sign * size);
  return (
    BigInt(sign) *
    [...digits].reduce((sum, digit) => sum * BigInt(base) + BigInt(parseInt(digit, base)), 0n)
  );
}

function digitsIn(word: string, base: number): string | undefined {
  let digits = word.toLowerCase().replace(/^[-+]|[₀-₉]+$/g, "");
  if (digits.length > 2 && digits.startsWith(prefixes[base])) digits = digits.slice(2);
  else if (base === 16) digits = digits.replace(/h$/, "");
  return digits !== "" && [...digits].every((digit) => parseInt(digit, 36) < base)
    ? digits
    : undefined;
}

/** A list that starts with `0x…` or `0b…` says its own base. */
function prefixedBase(list: string | ArrayLike<Value>): number {
  if (typeof list !== "string") return 10;
  const start = list.slice(0, 2_000);
  return /\b0x[\da-f]+\b/i.test(start) ? 16 : /\b0b[01]+\b[^]*\b0b[01]+\b/.test(start) ? 2 : 10;
}

function readInBase(
  text: string,
  base: number,
): { values: Value[]; notes: string[]; digits?: number } {
  // The list reader takes a line of words for a title, so a line of digits is made to look like one.
  const word = /(?<![^\s,;[({"'|>])[-+]?[\p{L}\d][\p{L}\p{N}]*(?![\p{L}\p{N}]|[.):=]+ +\S|:)/gu;
  const isDigits = (one: string): boolean => one === "and" || digitsIn(one, base) !== undefined;
  const marked = tidy(text).replace(/.+/g, (line) =>
    (line.match(word) ?? []).every(isDigits)
      ? line.replace(word, (one) => (one === "and" ? one : `0_${one}`))
      : line,
  );
  const sequence = readSequence(marked);
  const typed = sequence.typed.map((one) => one.replace(/^0_/, ""));
  const values = typed.map((one) => {
    const value = valueIn(one, base);
    if (value !== undefined) return value;
    const highest = (base - 1).toString(base).toUpperCase();
    throw new InputError(
      `${quoted(one)} is not a number in base ${base}, whose digits are 0 to ${highest}.`,
    );
  });
  const lengths = new Set(typed.map((one) => digitsIn(one, base)!.length));
  const notes = sequence.notes.map((note) => note.replaceAll("0_", ""));
  return { values, notes, digits: lengths.size === 1 ? [...lengths][0] : undefined };
}

import { grouped } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { Value } from "../../input/value.js";
import { checkedValues, requireOneKind } from "../../input/values.js";

/** A value with its digits or letters, most significant first. */
export interface Key {
  value: Value;
  digits: string | string[];
}

export interface Keys {
  keys: Key[];
  words: boolean;
  base: number;
  /** The most digits any key has. */
  width: number;
  signed: boolean;
  /** How the values were typed, and so how they are written. */
  typed?: Typed;
}

/** Values typed in a base other than 10. Keys typed at one length, as 0011 and 0101, keep it. */
export interface Typed {
  inputBase: number;
  digits?: number;
}

/** What stands in for the letters that a short word lacks. It sorts before every letter. */
export const BLANK = "";

/** Values times passes: the size of the whole trace. */
const LARGEST_TRACE = 200_000_000;

export function keysOf(given: ArrayLike<Value>, base: number = 10, typed?: Typed): Keys {
  if (!Number.isInteger(base) || base < 2 || (base > 36 && base !== 256)) {
    throw new InputError(`The base must be from 2 to 36, or 256, not ${base}.`);
  }
  const values = checkedValues(given, "sort");
  requireOneKind(values);
  const words = typeof values[0] === "string";
  if (words && base !== 10) {
    throw new InputError(
      `Base ${base} applies to numbers, which are typed in decimal, but "${values[0]}" is a word. ` +
        "To type them in another base, use --input-base.",
    );
  }
  const keys = values.map((value) => ({ value, digits: digitsOf(value, base) }));
  const least = typed?.inputBase === base ? (typed.digits ?? 0) : 0;
  const width = keys.reduce((most, key) => Math.max(most, key.digits.length), least);
  if (width * keys.length > LARGEST_TRACE) {
    throw new InputError(
      `${grouped(keys.length)} values through ${grouped(width)} passes is past the limit of ` +
        `${grouped(LARGEST_TRACE)} entries in a trace.`,
    );
  }
  const signed = !words && values.some((value) => (value as number) < 0);
  return { keys, words, base, width, signed, typed };
}

/** A value as it was typed. */
export function nameOf({ typed }: Keys, value: Value): string {
  if (!typed || typeof value === "string") return String(value);
  const digits = (value < 0 ? -value : value).toString(typed.inputBase).toUpperCase();
  return (value < 0 ? "-" : "") + digits.padStart(typed.digits ?? 0, "0");
}

/** Numbers are padded with zeros on the left, words with blanks on the right. */
export function digitAt({ words, base, width }: Keys, { digits }: Key, place: number): string {
  if (words) return width - place > digits.length ? BLANK : digits[width - 1 - place];
  return place < digits.length ? digits[digits.length - 1 - place] : digitName(0, base);
}

/** Names that sort as the digits do: 0 to 9 then A to Z, and 000 to 255 for bytes. */
export function digitName(digit: number, base: number): string {
  return base === 256 ? String(digit).padStart(3, "0") : digit.toString(base).toUpperCase();
}

const byteNames = Array.from({ length: 256 }, (_, byte) => digitName(byte, 256));

function digitsOf(value: Value, base: number): Key["digits"] {
  if (typeof value === "string") return /[\uD800-\uDFFF]/.test(value) ? [...value] : value;
  const size = value < 0 ? -value : value;
  if (base !== 256) return size.toString(base).toUpperCase();
  const hex = size.toString(16);
  const pairs = (hex.length % 2 ? `0${hex}` : hex).match(/../g)!;
  return pairs.map((pair) => byteNames[parseInt(pair, 16)]);
}

import { GAP } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import { valueFinder } from "../../input/value-finder.js";

/** Patterns for a question's values, to build rules from, and the way back from what they match. */
export interface ValueLists {
  value: string;
  /** Values with commas, spaces or "and" between them. */
  run: string;
  /** A run, a run in brackets, or a word for none. */
  list: string;
  valueOf(word: string): Value;
  valuesIn(list: string): Value[];
  isValue(word: string): boolean;
}

const NONE = String.raw`\(?(?:empty|nothing|none|nil|null)\)?|∅|-+(?![\d→])`;
/** A number before one of these is a count, not a value. */
const COUNTED = "times more values items elements numbers operations ops steps pushes pops".split(
  " ",
);
const MOST_SPELLED_OUT = 2_000;

export function valueLists(values: readonly Value[]): ValueLists {
  const find = valueFinder(values);
  const words = [...new Set(values)].filter((value) => typeof value === "string");
  const spelled =
    words.length > MOST_SPELLED_OUT
      ? [String.raw`(?!push|pop|peek|empty)\p{L}[\p{L}\d]*`]
      : words
          .sort((a, b) => b.length - a.length)
          .map((word) => word.replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&"));
  const counting = String.raw`(?! (?:${COUNTED.filter((noun) => find(noun) === undefined).join("|")})\b)`;
  const value = String.raw`(?:${[...spelled, String.raw`(?<![\p{L}\d])-\d+|\d+`].join("|")})(?![\p{L}\d]|\.\d)${counting}`;
  const run = String.raw`${value}(?:(?:,?\x20(?:and\x20|&\x20|${GAP}\x20)?|,)${value}){0,99999}`;
  const each = new RegExp(`(?<![\\p{L}\\d])${value}|${GAP}`, "giu");
  const valueOf = (word: string): Value =>
    find(word) ?? (/^-?\d{1,15}$/.test(word) ? Number(word) : word);
  return {
    value,
    run,
    list: String.raw`(?:[\[{<(⟨] ?(?:${value}(?:[,;|\s]{1,3}(?:${GAP} )?${value}){0,99999})? ?[\]}>)⟩]|${run}|${NONE})`,
    valueOf,
    valuesIn: (list) => Array.from(list.matchAll(each), ([word]) => valueOf(word)),
    // "A" and "I" are more often English than values.
    isValue: (word) => find(word) !== undefined && !/^[ai]$/i.test(word),
  };
}

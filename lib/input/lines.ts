import { grouped, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { withoutMarkup } from "./answer/markup.js";
import { tidy } from "./tidy.js";

export interface Line {
  number: number;
  text: string;
  /** How many spaces stood before the text. */
  indent: number;
  /** A rule is drawn across just above it. */
  isUnderRule?: boolean;
}

/** A written answer that cannot be read. It is never marked wrong. */
export class Unreadable extends Error {
  constructor(
    readonly line: Line,
    reason: string,
  ) {
    const stop = reason.endsWith("?") ? "" : ".";
    super(`Line ${line.number}, ${quoted(line.text)}, could not be read: ${reason}${stop}`);
  }
}

const MOST_WORDS = 2_000_000;
const MOST_CHARACTERS = 20_000_000;

/** Each reader that an answer is tried on asks for its lines. */
let last: { written: string; lines: Line[] } | undefined;

/** The lines with something on them, without markup and rules. */
export function linesOf(written: string): Line[] {
  if (written !== last?.written) last = { written, lines: plainLines(written) };
  return [...last.lines];
}

function plainLines(written: string): Line[] {
  requireShortEnough(written);
  return withoutMarkup(tidy(written)).flatMap((rows, i, all) =>
    rows
      .filter((row) => !/^(?:[\s,;]|"")*$/.test(row) && !isRule(row))
      .map((row) => {
        const indent = row.search(/[^ ]/);
        const isUnderRule = isRule(all[i - 1]?.at(-1) ?? "");
        return { number: i + 1, text: row.slice(indent).trimEnd(), indent, isUnderRule };
      }),
  );
}

/** Counts as it goes, so that a huge answer is refused before anything is built from it. */
export function requireShortEnough(written: string): void {
  const word = /[^\s,;|]+/g;
  let words = 0;
  while (words <= MOST_WORDS && word.test(written)) words++;
  if (words > MOST_WORDS) throw pastLimit(MOST_WORDS, "values and words");
  if (written.length > MOST_CHARACTERS) throw pastLimit(MOST_CHARACTERS, "characters");
}

function pastLimit(most: number, what: string): InputError {
  return new InputError(`The answer is past the limit of ${grouped(most)} ${what}.`);
}

function isRule(text: string): boolean {
  return /^[-=+|:_*\s─-╿]+$/.test(text) && /--|=|─|═|___|:-/.test(text);
}

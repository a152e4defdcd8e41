import { grouped, listed, quoted, shortened } from "../document/wording.js";
import { InputError } from "../errors.js";
import { splitHeadings } from "./headings.js";
import { tidy, withoutListMarkers } from "./tidy.js";
import { tokensOf } from "./tokens.js";
import { canonical, type Value } from "./value.js";
import { refuseFlood, requireFewEnough } from "./values.js";

export interface Sequence {
  values: Value[];
  /** The values as they were typed, leading zeros and all. */
  typed: string[];
  /** What was set aside, in sentences for the reader. Nothing is dropped in silence. */
  notes: string[];
}

/** Reads a list of whole numbers or words, as people type, paste and save it. */
export function readSequence(text: string): Sequence {
  refuseFlood(text, "values");
  const spacedThousands = /(?<!\d)\d{1,3}[\u202F\u2009]\d{3}(?!\d)/.exec(text);
  if (spacedThousands && /\d[,; \n]+\d/.test(text)) {
    throw new InputError(
      `${quoted(spacedThousands[0])} has a thin space in it, so it can be read as one number or ` +
        "as two. Write each number with no space inside it.",
    );
  }
  const { body, headings } = splitHeadings(tidy(text));
  const tokens = tokensOf(withoutListMarkers(body).join("\n"));
  const notes = headings.length > 0 ? [headingsNote(headings)] : [];

  const joiner = tokens.at(-2);
  if (tokens.length > 2 && /^(and|&)$/i.test(joiner!.text) && !joiner!.literal) {
    tokens.splice(-2, 1);
    if (tokens.some(({ text }) => !/^[-+]?\d/.test(text))) {
      notes.push(
        `The last ${quoted(joiner!.text)} was read as joining the list. Put it in quotes to make it a value.`,
      );
    }
  }
  requireFewEnough(tokens.length, "values");
  const typed = tokens.map((token) => token.text);
  return { values: typed.map(valueOf), typed, notes };
}

export function headingsNote(headings: string[]): string {
  return `Read as a title or label, not as values: ${listed(shortened(headings.map(quoted), 10, "…"))}.`;
}

const MOST_DIGITS = 100_000;

export function requireFewDigits(digits: string): void {
  if (digits.length <= MOST_DIGITS) return;
  throw new InputError(
    `A number has ${grouped(digits.length)} digits, past the limit of ${grouped(MOST_DIGITS)}.`,
  );
}

/** One whole number or word. */
export function valueOf(text: string): Value {
  // Spreadsheets and data frames save 245 as 245.0.
  const whole = /^([-+]?\d+)(?:\.00?)?$/.exec(text)?.[1];
  if (whole) requireFewDigits(whole);
  if (whole) return canonical(whole.length < 16 ? Number(whole) : BigInt(whole));
  // They also write 245 as 2.45E+02. A longer number in that form has usually been rounded.
  const scaled = /^-?\d(?:\.\d+)?E\+0\d$/i.test(text) ? Number(text) : NaN;
  if (Number.isInteger(scaled)) return canonical(scaled);
  if (/^[-+]?\d*\.\d+(e[-+]?\d+)?$/i.test(text)) {
    throw new InputError(`${quoted(text)} is a decimal. Only whole numbers and words can be used.`);
  }
  if (/^\d*(\.{2,}|…)\d*$|^\d+-\d+$/.test(text)) {
    throw new InputError(`${quoted(text)} looks like a range. Write out every value.`);
  }
  if (/\p{Cc}|\p{Cs}/u.test(text))
    throw new InputError(`${quoted(text)} holds a control character.`);
  return text;
}

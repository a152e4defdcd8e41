import { grouped, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { canonical, MOST_VALUES, type Value } from "./value.js";

/** A caller's list, checked and with each number in its one form. `verb` is as in "to sort". */
export function checkedValues(values: ArrayLike<Value>, verb: string): Value[] {
  if (typeof values?.length !== "number") {
    throw new InputError(`Expected a list of values to ${verb}, not ${quoted(values)}.`);
  }
  if (values.length === 0) throw new InputError(`There is nothing to ${verb}: give some values.`);
  requireFewEnough(values.length, "values");
  return Array.from(values, (value) => {
    if (typeof value === "bigint" || Number.isSafeInteger(value)) return canonical(value);
    if (typeof value === "string" && value !== "") return value;
    if (Number.isInteger(value)) {
      throw new InputError(`${value} is too large to be exact as a number. Use a BigInt.`);
    }
    throw new InputError(`${quoted(value)} is neither a whole number nor a word.`);
  });
}

export function requireFewEnough(count: number, what: string): void {
  if (count <= MOST_VALUES) return;
  throw new InputError(
    `There are ${grouped(count)} ${what}, past the limit of ${grouped(MOST_VALUES)}.`,
  );
}

/** A value may bring a line break, a number in a list and an operation's name with it. */
const PIECES_TO_A_VALUE = 6;

/** Refuses text that is far past the limit, before reading it could fill the memory. */
export function refuseFlood(text: string, what: string): void {
  const most = PIECES_TO_A_VALUE * MOST_VALUES;
  if (text.length <= most) return;
  const piece = /[^\s,;|>()[\]-]+|\n|\r(?!\n)/g;
  for (let count = 0; piece.test(text); count++) if (count > most) throw tooMany(what);
}

export function tooMany(what: string): InputError {
  return new InputError(`There are too many ${what}, past the limit of ${grouped(MOST_VALUES)}.`);
}

/** Numbers and words have no order between them, and one among the others is usually a typo. */
export function requireOneKind(values: Value[]): void {
  const words = values.filter((value) => typeof value === "string");
  if (words.length === 0 || words.length === values.length) return;
  const number = values.find((value) => typeof value !== "string");
  throw new InputError(
    `The list mixes numbers with words: ${quoted(words[0])} is not a whole number, but ` +
      `${quoted(number)} is. Correct the typo, or give only numbers or only words.`,
  );
}

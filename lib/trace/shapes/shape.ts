import type { Picture } from "../../document/picture.js";
import { quoted } from "../../document/wording.js";
import type { Line } from "../../input/lines.js";
import { valueFinder } from "../../input/value-finder.js";
import { canonical, type Value } from "../../input/value.js";
import type { Claim, Column, Form } from "../trace.js";

/** One kind of state. Parsing what it prints gives the state again. */
export interface Shape<S = unknown> {
  /** Some state, written out, to show the form. */
  example?: string;
  /** A sentence on how to write one, if the example is not enough. */
  advice?: string;
  /** Its state is values side by side. */
  isRow?: boolean;
  /** It may be written as a tree's levels, one to a line. */
  hasLevels?: boolean;
  /** Uses all of the text, or throws `Misfit`. */
  parse(text: string, column: Column, form: Form): S;
  /** Reads a whole answer, where that is not laid out as a state to a line. */
  parseAnswer?(lines: Line[], form: Form): Claim[];
  /** The state whose slots were written one by one, as in "3: 163 243". */
  fromSlots?(texts: string[], column: Column, form: Form): S;
  print(state: S, column: Column): string;
  /** Nothing if they are the same. Or else words to follow "Pass 1 differs ". */
  difference(theirs: S, right: S, column: Column): string | undefined;
  /** What the JSON format gives, if not the state itself. */
  toJson?(state: S): unknown;
  /** With what has changed since `before` standing out. */
  draw?(state: S, before: S | undefined, column: Column): Picture | undefined;
}

/** Text that is not of a shape. The parser that catches this knows the line. */
export class Misfit extends Error {}

const finders = new WeakMap<Form, (word: string) => Value | undefined>();

/** The question's own value that a word stands for, whatever its case or leading zeros. */
export function keyFor(word: string, form: Form): Value | undefined {
  if (!finders.has(form)) finders.set(form, valueFinder(form.keys));
  const { aliases = {} } = form;
  const lower = word.toLowerCase();
  return Object.hasOwn(aliases, lower) ? aliases[lower] : finders.get(form)!(word);
}

/** A key, or any number. Another word may be English, so it is never taken for a wrong value. */
export function valueFor(word: string, form: Form): Value {
  return keyFor(word, form) ?? numberFor(word);
}

export function numberFor(word: string): Value {
  if (/^[-+]?\d{1,9999}$/.test(word)) return canonical(BigInt(word));
  if (/^-?\d{1,15}\.\d{1,24}$/.test(word)) return Number(word);
  throw new Misfit(`${quoted(word)} is not one of the question's values`);
}

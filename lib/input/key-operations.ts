import { grouped, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { readSequence } from "./sequence.js";
import { tidy, withoutListMarkers } from "./tidy.js";
import type { Value } from "./value.js";
import { refuseFlood, requireOneKind } from "./values.js";

/** Some keys, and the word before them. The first keys may have none. */
export interface Clause {
  /** As it was typed. Absent where the keys are inserted. */
  removal?: string;
  keys: Value[];
  /** What followed the word. */
  text: string;
}

const INSERT = /^(?:insert|add|push|offer|enqueue)$/i;
const VERB =
  /(?<![^\s,;])(?:(?:and|then),?\s+){0,2}(insert|add|push|offer|enqueue|(?:remove|delete|del|extract|pop|poll|dequeue)(?:[-_ ]?(?:min|max|root))?)(?![^\s,;:.()])[:.]?/i;

/** Keys to insert, among words such as "insert" and "delete". */
export function readClauses(typed: string, notes: string[], most: number): Clause[] {
  refuseFlood(typed, "operations");
  const parts = withoutListMarkers(tidy(typed).split("\n")).join("\n").split(VERB);
  const requireFew = (count: number): void => {
    if (count > most)
      throw new InputError(`There are too many operations, past the limit of ${grouped(most)}.`);
  };
  requireFew(Math.floor(parts.length / 2));
  const clauses: Clause[] = [];
  for (let i = 0; i < parts.length; i += 2) {
    const [verb, text] = [parts[i - 1] ?? "insert", parts[i]];
    const sequence = /[\p{L}\d]/u.test(text) ? readSequence(text) : { values: [], notes: [] };
    const removal = INSERT.test(verb) ? undefined : verb;
    if (i > 0 && !removal && sequence.values.length === 0)
      throw new InputError(`${quoted(verb)} needs a key after it.`);
    notes.push(...sequence.notes);
    clauses.push({ removal, keys: sequence.values, text });
  }
  const keys = clauses.flatMap((clause) => clause.keys);
  if (keys.length === 0 && clauses.length === 1)
    throw new InputError("There is nothing to trace: give some keys.");
  requireFew(keys.length);
  requireOneKind(keys);
  return clauses;
}

import { grouped } from "../document/wording.js";
import { InputError } from "../errors.js";
import { readSequence } from "./sequence.js";
import type { Value } from "./value.js";
import { checkedValues, requireOneKind } from "./values.js";

/** Whole numbers or words, but not both. `notes` is told of any title that was set aside. */
export function readKeys(text: string, notes: string[], most: number): Value[] {
  const sequence = readSequence(text);
  const keys = checkedValues(sequence.values, "trace");
  requireOneKind(keys);
  if (keys.length > most)
    throw new InputError(
      `There are ${grouped(keys.length)} keys, past the limit of ${grouped(most)}.`,
    );
  notes.push(...sequence.notes);
  return keys;
}

import { readSequence, valueOf, type Sequence } from "../../input/sequence.js";
import type { Value } from "../../input/value.js";
import type { Reading } from "../topic.js";

export type Listed = string | ArrayLike<Value>;

export interface PopQuestion {
  pops: ArrayLike<Value>;
  pushes?: ArrayLike<Value>;
}

/** Reads whichever of the two lists is text. `52314` is five digits and `cab` three letters. */
export function readPops(popped: Listed, pushed?: Listed): Reading<PopQuestion> {
  const notes: string[] = [];
  const read = (list: Listed, known: ArrayLike<Value> = []): ArrayLike<Value> => {
    if (typeof list !== "string") return list;
    const sequence = readSequence(list);
    notes.push(...sequence.notes);
    return isRunTogether(sequence, known) ? [...sequence.typed[0]].map(valueOf) : sequence.values;
  };
  const pushes = pushed === undefined ? undefined : read(pushed);
  return { question: { pops: read(popped, pushes), pushes }, notes };
}

function isRunTogether({ typed, values }: Sequence, pushes: ArrayLike<Value>): boolean {
  if (typed.length !== 1 || !/^(\d+|\p{L}+)$/u.test(typed[0])) return false;
  const known = Array.from(pushes);
  const isOnePush = known.includes(values[0]) && String(values[0]) === typed[0];
  return !isOnePush && (known.length === 0 || known.some((value) => String(value).length === 1));
}

import type { Statement } from "../topic.js";
import { nameOf } from "./keys.js";
import { keysFor } from "./passes.js";
import type { RadixQuestion } from "./read.js";

export function state(question: RadixQuestion): Statement {
  const { base, inputBase = 10, pass, msd, counts } = question;
  const keys = keysFor(question);
  const values = keys.keys.map(({ value }) => nameOf(keys, value)).join(", ");
  const what = counts ? "the count and start-index tables of" : "the order after";
  const method = `${msd ? "MSD" : "LSD"} radix sort${keys.words ? "" : ` in base ${base}`}`;
  const typed = inputBase === 10 ? "" : `, written in base ${inputBase}`;
  return {
    task: `Write ${what} ${pass ? `pass ${pass}` : "each pass"}.`,
    given: [`${method} puts this list${typed ? `${typed},` : ""} in ascending order: ${values}.`],
  };
}

import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Value } from "./value.js";

/** An input as a program or a question set gives it: text as typed, a number, or a list. */
export type Given = Value | readonly Value[];

/** The input as it would be typed. In a list, a word stays one value whatever it holds. */
export function asTyped(given: Given): string {
  if (typeof given === "string" || typeof given === "bigint") return String(given);
  if (typeof given === "number") {
    if (!Number.isInteger(given) || Number.isSafeInteger(given)) return String(given);
    throw new InputError(`${given} is too large to be exact as a number. Put it in quotes.`);
  }
  if (!Array.isArray(given)) {
    throw new InputError(`Expected text, a number or a list, not ${quoted(given)}.`);
  }
  const items = given.map((item: Value) => {
    if (typeof item !== "string" || /^-?\d+$/.test(item)) return asTyped(item);
    if (item.trim() === "") throw new InputError("The list holds an empty value.");
    return item.includes('"') ? `'${item}'` : `"${item}"`;
  });
  return `[${items.join(", ")}]`;
}

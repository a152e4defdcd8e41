import { grouped, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";

/** Throws unless `value` is a whole number from `least` to `most`. `name` starts the message. */
export function requireWhole(
  name: string,
  value: unknown,
  least: number,
  most: number | bigint,
): void {
  if (typeof value !== "bigint" && !Number.isInteger(value)) {
    const shown = typeof value === "string" ? `the text ${quoted(value)}` : String(value);
    throw new InputError(`${name} must be a whole number, not ${shown}.`);
  }
  const whole = value as number | bigint;
  if (whole < least) throw new InputError(`${name} must be at least ${least}, not ${whole}.`);
  if (whole > most) throw pastLimit(name, String(whole), most);
  if (typeof whole === "number" && !Number.isSafeInteger(whole)) {
    throw new InputError(`${name} is too large to be exact as a number: ${whole}. Use a BigInt.`);
  }
}

export function pastLimit(name: string, typed: string, most: number | bigint): InputError {
  const limit = /^10{12,}$/.test(String(most)) ? `10^${String(most).length - 1}` : grouped(most);
  return new InputError(`${name} is ${quoted(typed).slice(1, -1)}, past the limit of ${limit}.`);
}

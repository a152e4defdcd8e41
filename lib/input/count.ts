import { quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import { splitHeadings } from "./headings.js";
import { tidy } from "./tidy.js";
import { pastLimit } from "./whole-number.js";

const LONGEST_TEXT = 100_000;
const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

/**
 * Reads one whole number, such as `1,000,000`, `1e6`, `10^6`, `n = 7` or `3 discs`.
 * `name` starts the message when it is missing, not whole, or outside the range.
 */
export function readCount(
  name: string,
  typed: string,
  least: number,
  most: number | bigint,
): bigint {
  if (typed.length > LONGEST_TEXT) {
    if (/^\s*\d+\s*$/.test(typed)) throw pastLimit(name, typed, most);
    throw new InputError(`${name} must be one whole number, not ${quoted(typed)}.`);
  }
  const text = splitHeadings(tidy(typed)).body.join("\n").trim();
  if (text === "") throw new InputError(`${name} is missing. Give a whole number.`);
  const value = parse(text.length > 10_000 ? text : bareNumber(text), String(most).length);
  if (value === undefined)
    throw new InputError(`${name} must be one whole number, not ${quoted(text)}.`);
  if (value < least)
    throw new InputError(`${name} must be at least ${least}, not ${quoted(text)}.`);
  if (value > most) throw pastLimit(name, text, most);
  return BigInt(value);
}

export function plainPowers(text: string): string {
  return text.replace(
    /[⁰¹²³⁴-⁹]+/g,
    (run) => `^${[...run].map((c) => SUPERSCRIPTS.indexOf(c)).join("")}`,
  );
}

function bareNumber(text: string): string {
  const bare = plainPowers(text)
    .replace(/[.,;]$/, "")
    .replace(/^["'[(](.*)["'\])]$/, "$1")
    .replace(/\s?(dis[ck]s?|tokens?|rings?)$/i, "")
    .trim();
  return /^[1-9]\d{0,2}([,_' ])\d{3}(\1\d{3})*$/.test(bare) ? bare.replace(/\D/g, "") : bare;
}

/** Infinity stands for a power that is too long to be worth working out. */
function parse(text: string, mostDigits: number): bigint | number | undefined {
  if (/^[-+]?\d+(\.00?)?$/.test(text)) return BigInt(text.split(".")[0]);
  const power = /^(\d+) ?(?:\^|\*\*) ?(\d+)$/.exec(text);
  if (power) {
    const digits = Number(power[2]) * Math.log10(Math.max(2, Number(power[1])));
    return digits > mostDigits + 1 ? Infinity : BigInt(power[1]) ** BigInt(power[2]);
  }
  const scientific = /^(\d+)(?:\.(\d+))?e\+?(\d+)$/i.exec(text);
  if (!scientific) return undefined;
  const [, whole, fraction = "", exponent] = scientific;
  const zeros = Number(exponent) - fraction.length;
  if (zeros < 0) return undefined;
  return zeros > mostDigits ? Infinity : BigInt(whole + fraction + "0".repeat(zeros));
}

// A hash table's question: its size, its keys and its formulas.
import { quoted } from "../../document/wording.js";
import { InputError, naming } from "../../errors.js";
import { readCount } from "../../input/count.js";
import { readFormula, type Formula } from "../../input/formula.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Rules } from "../../trace/algorithm.js";

export interface Hashing {
  keys: Value[];
  size: number;
  hash: Formula;
  offset: Formula;
  second: Formula;
}

export const MOST_KEYS = 200;
export const MOST_SLOTS = 500;

export function readHashing(text: string, rules: Rules, notes: string[]): Hashing {
  const keys = readKeys(text, notes, MOST_KEYS);
  const codes = keys.map(codeOf);
  if (rules.size === undefined) throw new InputError("Give the number of slots, as in --size 11.");
  const size = Number(readCount("--size", rules.size, 1, MOST_SLOTS));
  const needs = (isGiven: unknown, option: string, probe: string): void => {
    if (isGiven && rules.probe !== probe) throw new InputError(`${option} needs --probe ${probe}.`);
  };
  needs(rules.offset, "--offset", "quadratic");
  needs(rules.second, "--second", "double");
  needs(rules.chain === "head", "--chain head", "chain");

  // Each is tried on every value here, so that it cannot fail halfway through a marking.
  const formula = (option: string, usual: string, variables: string[]): Formula =>
    naming(`--${option}`, () => {
      const read = readFormula(rules[option] ?? usual, variables);
      for (const k of read.uses("k") ? codes : [0])
        for (let i = 0; i < (read.uses("i") ? size : 1); i++) read.at({ k, i });
      return read;
    });
  const hash = formula("hash", "k", ["k", "i"]);
  if (hash.uses("i")) {
    if (rules.probe === "chain" || rules.offset || rules.second)
      throw new InputError(
        "A --hash with i in it gives every probe, so it takes no chains, --offset or --second.",
      );
    rules.probe = undefined;
  }
  const offset = formula("offset", "i^2", ["i"]);
  if (offset.at({ i: 0 }) !== 0n)
    throw new InputError(
      "--offset must be 0 at i = 0, since the first probe is the key's own slot.",
    );
  const second = formula("second", `1 + k mod ${Math.max(1, size - 1)}`, ["k"]);
  return { keys, size, hash, offset, second };
}

/** The letter A is 1, and a word is the sum of its letters. */
export function codeOf(key: Value): number | bigint {
  if (typeof key !== "string") return key;
  if (!/^[a-z]+$/i.test(key))
    throw new InputError(`${quoted(key)} has no number. Use whole numbers, or the letters A to Z.`);
  return [...key].reduce((sum, letter) => sum + parseInt(letter, 36) - 9, 0);
}

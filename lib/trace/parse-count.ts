import { Unreadable } from "../input/lines.js";
import { entriesOf } from "./entries.js";
import { phrase, scan } from "./scan.js";

/** An answer that is one number, with any sums that are said to give it. */
export interface Count {
  count: bigint;
  sums: string[];
}

const NUMBER = String.raw`\d{1,15}`;
const SUM = String.raw`${NUMBER}(?: ?[-+*×^] ?${NUMBER}){1,99}`;
const UNIT = "calls?|moves?|steps?|(?:stack )?operations?|ops";

const phrases = [
  phrase<Count>(
    `((?:${SUM} ?= ?){0,9})(${NUMBER})(?: (?:${UNIT}))?(?: in (?:all|total))?`,
    (sums, count) => ({ count: BigInt(count), sums: sums.split(/ ?= ?/).slice(0, -1) }),
  ),
  phrase<Count>(
    String.raw`(?:(?:the|total|least|number of|answer|cost|capacity|${UNIT}) ?){1,4}(?:[:=]|is)? ?(?=\d)`,
    () => [],
  ),
];

/** Reads "1,023", "1023 moves", "Total: 1023" and "2^10 - 1 = 1023". */
export function parseCount(written: string): Count {
  const entries = entriesOf(written, {});
  const counts = entries.flatMap(({ line, fields }) => {
    const text = (fields[0]?.text ?? "")
      .replace(/[⁰¹²³⁴-⁹]+/g, (power) => `^${power.normalize("NFKC")}`)
      .replace(/\b\d{1,3}(?:,\d{3}){1,4}\b/g, (digits) => digits.replaceAll(",", ""));
    return scan(line, text, phrases);
  });
  if (new Set(counts.map(({ count }) => count)).size !== 1) {
    throw new Unreadable(entries[0].line, "it is not one number");
  }
  return { count: counts[0].count, sums: counts.flatMap(({ sums }) => sums) };
}

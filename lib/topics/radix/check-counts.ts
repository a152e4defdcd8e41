import { wrong, type Marking } from "../../marking/marking.js";
import type { Keys } from "./keys.js";
import { bucketName } from "./names.js";
import { countsOf } from "./passes.js";
import type { Tally } from "./read-answer.js";
import type { Pass } from "./solve.js";

const NAMES = { counts: "count", starts: "start index", ends: "running total" };

/** The first false count or index of a pass. With `inFull`, one that is left out is a fault too. */
export function falseTally(
  keys: Keys,
  pass: Pass,
  tallies: Tally[],
  step: number,
  inFull: boolean = false,
): Marking | undefined {
  const tables = (pass.groups ?? [pass]).map(({ buckets }) => {
    const { digits, counts, starts } = countsOf(keys, { place: pass.place, buckets });
    return {
      digits: digits.map((digit) => digit.toLowerCase()),
      counts,
      starts,
      ends: starts.map((start, i) => start + counts[i]),
    };
  });
  const problemIn = (
    table: (typeof tables)[number],
    { of, digit, numbers }: Tally,
  ): string | undefined => {
    const used = [...table.digits.keys()].filter((i) => table.counts[i] > 0);
    const places =
      digit !== undefined
        ? [table.digits.indexOf(digit.toLowerCase())]
        : numbers.length === used.length
          ? used
          : [...table.digits.keys()];
    // Sedgewick's count array has an extra 0 in front, and his running totals are start indexes.
    const isShifted = digit === undefined && numbers.length === places.length + 1;
    const [theirs, truths] =
      isShifted && of !== "starts"
        ? [numbers.slice(1), [table[of]]]
        : [numbers, of === "ends" ? [table.ends, table.starts] : [table[of]]];
    if (places[0] < 0)
      return of === "counts" && numbers[0] > 0
        ? `counts ${bucketName(digit!)}, which no value has there`
        : undefined;
    if (!isShifted && places.slice(theirs.length).some((i) => table.counts[i] > 0))
      return `has too few ${of === "counts" ? "counts" : "indexes"}`;
    const slips = truths.map((truth) =>
      places.findIndex((at, i) => i < theirs.length && theirs[i] !== truth[at]),
    );
    if (slips.includes(-1)) return undefined;
    const at = places[slips[0]];
    const rule =
      of === "starts" ? ". A start index is the sum of the counts before it, from 0" : "";
    return `gives the ${NAMES[of]} of ${bucketName(table.digits[at])} as ${theirs[slips[0]]}, but it is ${truths[0][at]}${rule}`;
  };
  for (const tally of tallies) {
    const problems = tables.map((table) => problemIn(table, tally));
    if (problems.every(Boolean)) return wrong(`Pass ${step} ${problems[0]}.`, { step });
  }
  const covers = (isKind: (tally: Tally) => boolean): boolean =>
    pass.buckets.every(({ digit }) =>
      tallies.some(
        (tally) => isKind(tally) && (tally.digit ?? digit).toLowerCase() === digit.toLowerCase(),
      ),
    );
  const missing = !covers(({ of }) => of === "counts")
    ? "count"
    : !covers(({ of }) => of !== "counts")
      ? "start index"
      : undefined;
  return inFull && missing
    ? wrong(`Pass ${step} needs the ${missing} of each ${keys.words ? "letter" : "digit"}.`, {
        step,
        partial: true,
      })
    : undefined;
}

// The count, start-index and running-total tables of a pass, which books lay out in several ways.
import type { Row } from "../../trace/shapes/row.js";
import { slotFor } from "./form.js";
import type { Keys } from "./keys.js";
import { countsOf } from "./passes.js";
import type { Pass } from "./solve.js";

/** The right table, laid out as theirs is. In an MSD sort it may be any group's. */
export function tallyLike(
  theirs: Row,
  column: string,
  keys: Keys,
  pass: Pass,
  slots: string[],
): Row {
  const groups = (pass.groups ?? [pass]).map(({ buckets }) => {
    const { digits, counts, starts } = countsOf(keys, { place: pass.place, buckets });
    const ends = starts.map((start, i) => start + counts[i]);
    // Sedgewick's running totals are start indexes.
    const tables = { counts: [counts], starts: [starts], ends: [ends, starts] }[column]!;
    const places = slots.map((slot) => digits.map(slotFor).indexOf(slot));
    const bySlot = (table: number[]): Row =>
      places.map((at, i) => {
        if (!counts[at] && (theirs[i] === null || (at < 0 && column !== "counts")))
          return theirs[i];
        return table[at] ?? 0;
      });
    const used = counts.findLastIndex((count) => count > 0) + 1;
    return tables.flatMap((table) => [
      bySlot(table),
      table.slice(0, Math.max(used, theirs.length)),
      table.filter((_, i) => counts[i] > 0),
      // Sedgewick's array has one more place: a 0 in front, or the size at the end.
      column === "starts" ? [...table, ends.at(-1)!] : [0, ...table],
    ]);
  });
  const isMerged = groups.length > 1 && theirs.length === slots.length;
  if (isMerged && (keys.words || theirs.includes(null))) {
    const isTrue = (i: number): boolean => groups.some(([table]) => table[i] === theirs[i]);
    return theirs.map((value, i) => (isTrue(i) ? value : groups[0][0][i]));
  }
  const slips = (table: Row): number =>
    table.length === theirs.length
      ? table.filter((value, i) => value !== theirs[i]).length
      : Infinity;
  return groups.flat().reduce((best, table) => (slips(table) < slips(best) ? table : best));
}

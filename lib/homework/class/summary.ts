// What a run says of itself.
import { counted, grouped, quoted } from "../../document/wording.js";
import type { Column } from "./gradebook.js";
import { isRightAsRead, waitingAnswers, waitingFiles, type Row } from "./rows.js";

/** "28 marked, 1 unreadable, 2 missing, 3 late." */
export function tally(rows: Row[]): string {
  const kinds: Record<string, (row: Row) => unknown> = {
    marked: ({ status }) => status === "marked",
    unreadable: ({ status }) => status === "unreadable",
    missing: ({ status }) => status === "missing",
    late: ({ label }) => label?.isLate,
    repeated: ({ others }) => others.length,
  };
  const counts = Object.entries(kinds).flatMap(([kind, is]) => {
    const count = rows.filter(is).length;
    return count > 0 || kind === "marked" ? [`${grouped(count)} ${kind}`] : [];
  });
  return `${counts.join(", ")}.`;
}

/** `dropped` is how many overrides the last run had, if this one has none. */
export function news(rows: Row[], dropped: number): string[] {
  const all = rows.flatMap(({ results }) => results);
  const stale = all.filter(({ override }) => override?.isStale).length;
  const applied = all.filter(({ override }) => override).length - stale;
  const counts: [string, number, string][] = [
    ["Correct, as read", all.filter(isRightAsRead).length, "answer"],
    ["Not on the roster", rows.filter(({ isStray }) => isStray).length, "hand-in"],
    ["Applied", applied, "override"],
    ["Set aside, as the answer has changed since", stale, "override"],
    ["In the last run but not in this, for want of --overrides", dropped, "override"],
  ];
  const lines = counts.filter(([, count]) => count > 0);
  return [tally(rows), ...lines.map(([what, count, noun]) => `${what}: ${counted(count, noun)}.`)];
}

export function columnNews({ heading, outOf }: Column, [row]: Row[], path: string): string[] {
  const filled = `Filled in the column ${quoted(heading)} of ${path}.`;
  if (!outOf || outOf === row.outOf) return [filled];
  return [
    filled,
    `That column is out of ${outOf}, but these marks are out of ${row.outOf}. Change its maximum before you upload it.`,
  ];
}

export function stillWaiting(rows: Row[]): string {
  const answers = counted(rows.flatMap(waitingAnswers).length, "answer");
  const files = counted(new Set(rows.flatMap(waitingFiles)).size, "file");
  return `${answers} and ${files} still wait for you.`;
}

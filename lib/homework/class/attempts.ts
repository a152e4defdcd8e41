// Which of a student's notebooks counts.
import { isAttempted, type Finding } from "../marker/finding.js";
import type { Upload } from "./hand-ins.js";

export interface Attempt {
  file: Upload;
  findings: Finding[];
  score: number;
}

/** A zip keeps times to two seconds, and files that are copied together differ by little more. */
const SAME_TIME_MILLISECONDS = 5_000;

/** With a `query`, the teacher is asked, and the best attempt stands until they say. */
export function chooseAmong(all: Attempt[]): { chosen?: Attempt; query?: string } {
  const confirmed = all.filter(({ file }) => file.isConfirmed);
  const attempts = (confirmed.length > 0 ? confirmed : all).toSorted((a, b) =>
    lead(b.file, a.file),
  );
  const [latest] = attempts;
  const rivals = attempts.filter((one) => answersOf(one) !== answersOf(latest));
  const hasMore = ({ findings }: Attempt): boolean =>
    findings.some((one, i) => isWritten(one) && !isWritten(latest.findings[i]));
  const query = rivals.some((one) => lead(latest.file, one.file) <= 0)
    ? "They differ, and nothing says which came last."
    : rivals.some(hasMore)
      ? "The latest leaves blank what an earlier one answers."
      : undefined;
  if (!query) return { chosen: latest };
  const merit = ({ score, findings }: Attempt): number =>
    score + findings.filter(isWritten).length / 1e6;
  return { chosen: attempts.reduce((best, one) => (merit(one) > merit(best) ? one : best)), query };
}

/** Above 0 if `a` is surely the later, below if `b` is, and 0 if that cannot be told. */
export function lead(a: Upload, b: Upload): number {
  const [first, second] = [a.label?.order, b.label?.order];
  if (first !== undefined && second !== undefined) return first - second;
  const gap = a.modified - b.modified;
  return Math.abs(gap) > SAME_TIME_MILLISECONDS ? gap : 0;
}

function isWritten(finding: Finding): boolean {
  return isAttempted(finding) || !!finding.doubt;
}

function answersOf({ findings }: Attempt): string {
  return JSON.stringify(
    findings.map((one) => isWritten(one) && [one.verdict, one.answer?.trim(), one.beside]),
  );
}

import type { HandIn } from "./hand-ins.js";
import { isDecided, type Decision, type Mark } from "./scores.js";
import type { Label } from "./systems.js";

/** One hand-in as it was marked, or one student who made none. */
export interface Row extends Omit<HandIn, "files"> {
  /** The notebook that counts, or else the first file. */
  file: string | null;
  files: string[];
  /** Those that the teacher has named in the overrides. */
  confirmed: string[];
  label?: Label;
  status: "marked" | "unreadable" | "missing";
  /** Why it is unreadable. */
  problem?: string;
  score: number;
  outOf: number;
  results: Mark[];
  /** Its feedback page, from the output folder. */
  page?: string;
  /** The same student's other notebooks, which do not count. */
  others: { file: string; status: Row["status"]; score: number; answers?: string }[];
  /** Why the teacher must say which notebook counts. */
  query?: string;
  unread: Unread[];
  /** The teacher's, by question id. */
  decisions: Map<string, Decision>;
}

/** A file from which nothing was marked. */
export interface Unread {
  file: string;
  problem: string;
  /** What it holds, if that is plain text. */
  text?: string;
  isSeen: boolean;
}

export function idOf({ student, label }: Pick<Row, "student" | "label">): string | undefined {
  return student?.id ?? label?.id;
}

/** It earned its points on a guess at what its words say. */
export function isRightAsRead(mark: Mark): boolean {
  return mark.verdict === "correct" && mark.exact === false && !isDecided(mark);
}

/** The teacher has said that it is nobody's. */
export function isSetAside({ isStray, files, confirmed }: Row): boolean {
  return isStray && confirmed.length === files.length;
}

/** The files on which the teacher has yet to decide. */
export function waitingFiles(row: Row): string[] {
  if (row.isStray) return isSetAside(row) ? [] : row.files;
  const rivals = row.others.filter(({ status }) => status === "marked").map(({ file }) => file);
  const unseen = row.unread.filter(({ isSeen }) => !isSeen).map(({ file }) => file);
  return [...(row.query ? [row.file!, ...rivals] : []), ...unseen];
}

export function waitingAnswers(row: Row): Mark[] {
  return isSetAside(row) ? [] : row.results.filter(({ needsPerson }) => needsPerson);
}

/** What a teacher should know of a row, beside its score. */
export function notesOn(row: Row): string[] {
  const note = (lead: string, items: string[]): string[] =>
    items.length > 0 ? [`${lead} ${items.join(", ")}`] : [];
  const ids = (has: (mark: Mark) => unknown): string[] =>
    row.results.filter(has).map(({ id }) => id);
  const others = row.others.map(
    ({ file, status, score }) => `${file} (${status === "marked" ? `scores ${score}` : status})`,
  );
  return [
    ...row.unread.map(({ problem }) => problem),
    ...(row.label?.isLate ? ["late"] : []),
    ...(row.isStray ? ["not on the roster"] : []),
    ...note(
      "a guess, not credited:",
      row.guesses.map(({ name }) => name),
    ),
    ...note("repeated; not counted:", others),
    ...(row.query ? ["say which file counts"] : []),
    ...note("correct as read:", ids(isRightAsRead)),
    ...note(
      "answer changed since its override:",
      ids(({ override }) => override?.isStale),
    ),
    ...note(
      "wrote more beside:",
      ids(({ beside, needsPerson }) => beside && !needsPerson),
    ),
  ];
}

/** Without the dust that adding tenths leaves. */
export function sum(numbers: number[]): number {
  return Number(numbers.reduce((total, one) => total + one, 0).toPrecision(12));
}

import { isUnsettled } from "../../marking/result.js";
import type { Finding } from "../marker/finding.js";
import type { Marked } from "../marker/marker.js";
import type { Heading } from "../marker/threads.js";
import type { Label } from "./authors.js";
import type { Student } from "./roster.js";

export interface Mark extends Finding {
  id: string;
  title: string;
  score: number;
  outOf: number;
  /** Its score stands only until a person has looked. */
  needsPerson: boolean;
}

/** One hand-in, or one student who made none. */
export interface Row {
  file: string | null;
  name?: string;
  student?: Student;
  label?: Label;
  status: "marked" | "unreadable" | "missing";
  /** Why it is unreadable. */
  problem?: string;
  score: number;
  outOf: number;
  results: Mark[];
  /** Its feedback page, from the output folder. */
  page?: string;
  /** When it was handed in, as far as that can be told. */
  order: number;
  /** The same student's other hand-ins, which do not count. */
  others: Row[];
}

export function scored(
  questions: Heading[],
  marked?: Marked,
): Pick<Row, "status" | "problem" | "score" | "outOf" | "results"> {
  const outOf = sum(questions.map(({ points }) => points));
  if (!marked) return { status: "missing", score: 0, outOf, results: [] };
  if ("problem" in marked) return { ...marked, status: "unreadable", score: 0, outOf, results: [] };
  const results = questions.map(({ id, title, points }, i): Mark => {
    const finding = marked.findings[i];
    const { verdict, partial, doubt } = finding;
    const needsPerson = verdict === "unreadable" || !!partial || !!doubt || isUnsettled(finding);
    const score = verdict === "correct" ? points : 0;
    return { id, title, ...finding, score, outOf: points, needsPerson };
  });
  return { status: "marked", score: sum(results.map(({ score }) => score)), outOf, results };
}

/** A row for each student, in the roster's order. Their latest readable hand-in counts. */
export function byStudent(handIns: Row[], students: Student[], questions: Heading[]): Row[] {
  const groups = new Map<unknown, Row[]>(students.map((student) => [student, []]));
  for (const row of handIns) {
    const key = row.student ?? (row.label ? `${row.label.name} ${row.label.id}` : row);
    groups.set(key, [...(groups.get(key) ?? []), row]);
  }
  const rank = (row: Row): number => Number(row.status === "marked");
  return [...groups].map(([key, rows]) => {
    const [latest, ...others] = rows.sort((a, b) => rank(b) - rank(a) || b.order - a.order);
    if (latest) return { ...latest, others };
    const student = key as Student;
    return { file: null, name: student.name, student, order: 0, others, ...scored(questions) };
  });
}

export function idOf({ student, label }: Row): string | undefined {
  return student?.id ?? label?.id;
}

/** It earned its points on a guess at what its words say. */
export function isRightAsRead({ verdict, exact }: Mark): boolean {
  return verdict === "correct" && exact === false;
}

/** What a teacher should know of a row, beside its score. */
export function notesOn(row: Row, hasRoster: boolean): string[] {
  const others = row.others.map(
    ({ file, status, score }) => `${file} (${status === "marked" ? `scores ${score}` : status})`,
  );
  const asRead = row.results.filter(isRightAsRead).map(({ id }) => id);
  return [
    row.problem,
    row.label?.isLate && "late",
    hasRoster && !row.student && "not on the roster",
    others.length > 0 && `repeated; not counted: ${others.join(", ")}`,
    asRead.length > 0 && `correct as read: ${asRead.join(", ")}`,
  ].filter((note) => typeof note === "string");
}

/** Without the dust that adding tenths leaves. */
export function sum(numbers: number[]): number {
  return Number(numbers.reduce((total, one) => total + one, 0).toPrecision(12));
}

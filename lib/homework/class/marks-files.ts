import { stringify } from "csv-stringify/sync";
import type { Heading } from "../marker/threads.js";
import { idOf, notesOn, waitingFiles, type Row } from "./rows.js";
import type { Decision, Mark } from "./scores.js";

export interface Marks {
  title: string;
  questions: Heading[];
  rows: Row[];
}

export function marksJson({ title, questions, rows }: Marks): string {
  const students = rows.map((row) => ({
    file: row.file,
    files: row.files,
    name: row.name,
    id: idOf(row),
    status: row.status,
    score: row.score,
    outOf: row.outOf,
    late: row.label?.isLate ?? false,
    others: row.others.map(({ file, status, score }) => ({ file, status, score })),
    notes: notesOn(row),
    feedback: row.page,
    guesses: row.guesses.map(({ reference }) => reference),
    waitingFiles: waitingFiles(row),
    results: row.results.map((mark) => {
      const { id, verdict, score, outOf, mistake, partial, needsPerson, exact, draft, steps } =
        mark;
      const { inputs, override } = mark;
      const message = messageOf(mark);
      return {
        id,
        verdict,
        score,
        outOf,
        mistake,
        partial,
        needsPerson,
        message,
        exact,
        draft,
        steps,
        inputs,
        override,
      };
    }),
  }));
  return `${JSON.stringify({ version: 1, title, questions, students }, null, 1)}\n`;
}

/** A score that waits for a person is left blank, so that it cannot be taken for a 0. */
export function marksCsv({ questions, rows }: Marks): string {
  const head = [
    "name",
    "id",
    "file",
    "status",
    "score",
    "out of",
    ...questions.map(({ id }) => id),
  ];
  const lines = rows.map((row) => [
    ...[row.name, idOf(row), row.file, row.status],
    ...[row.status === "marked" ? row.score : undefined, row.outOf],
    ...questions.map((_, i) => {
      const mark = row.results[i];
      return mark?.needsPerson && mark.score === 0 ? undefined : mark?.score;
    }),
    row.results.flatMap(({ id, needsPerson }) => (needsPerson ? [id] : [])).join("; "),
    notesOn(row).join("; "),
  ]);
  // Text is quoted, since Excel in some countries splits at a semicolon.
  const options = { bom: true, escape_formulas: true, quoted_match: /[;\t]|^\s/ };
  return stringify([[...head, "needs a person", "notes"], ...lines], options);
}

/** Results wait until marks are published, as a message may quote a hidden input. */
export function gradescopeJson({ score, problem, results }: Row): string {
  const tests = results.map((mark, i) => ({
    name: mark.title,
    number: String(i + 1),
    score: mark.score,
    max_score: mark.outOf,
    output: [mark.needsPerson && "A person will look at this.", messageOf(mark), ...scoring(mark)]
      .filter(Boolean)
      .join(" "),
    visibility: "after_published",
  }));
  const output = problem ?? "Your hand-in was read. Results appear when marks are published.";
  return `${JSON.stringify({ score, output, tests }, null, 1)}\n`;
}

/** How a score came about, where the verdict does not say. */
export function scoring({ share, override }: Mark): string[] {
  const { score, comment } = override && !override.isStale ? override : ({} as Partial<Decision>);
  return [
    score === undefined ? share : "Your teacher gave this score.",
    comment && `Your teacher says: ${comment}`,
  ].filter((line): line is string => !!line);
}

export function messageOf({ message, doubt, exact }: Mark): string {
  const guess = exact === false && "The answer is in words, which may have been misread. As read:";
  return [doubt, guess, message].filter(Boolean).join(" ");
}

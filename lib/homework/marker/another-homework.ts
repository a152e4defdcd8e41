import type { Notebook } from "../../notebook/types.js";
import { resultsIn } from "../../page/results.js";
import { isExercise } from "../../page/visibility.js";
import { words } from "../class/roster.js";
import type { Question } from "../questions.js";
import type { Finding } from "./finding.js";

/**
 * Last week's homework may share this one's cell ids, and a question or two. Any one sign may come
 * of a student's edit or of a mended master, so it takes three.
 */
export function isAnotherHomework(
  handIn: Notebook,
  given: Notebook,
  questions: Question[],
  findings: Finding[],
): boolean {
  const theirs = new Set(handIn.cells.map(({ source }) => source.trim()));
  const prose = given.cells.filter((cell) => cell.cell_type === "markdown" && !isExercise(cell));
  const kept = prose.filter(({ source }) => theirs.has(source.trim()));
  const ids = resultsIn(handIn).flatMap(({ id }) => id ?? []);
  const foreign = ids.filter((id) => !questions.some((question) => question.id === id));
  const [title, ours] = [handIn, given].map(titleIn);
  const signs = [
    !!title && !!ours && !title.includes(ours),
    2 * kept.length < prose.length,
    foreign.length > 0 || findings.some(({ doubt }) => doubt),
    2 * foreign.length > ids.length,
    !findings.some(({ verdict }) => verdict === "correct"),
  ];
  return signs.filter(Boolean).length >= 3;
}

/** Between spaces, so that Homework 1 is no part of Homework 10. */
function titleIn({ cells }: Notebook): string | undefined {
  const first = cells.find(({ cell_type }) => cell_type === "markdown");
  const [, title] = /^#+ (.*)/m.exec(first?.source ?? "") ?? [];
  return title && ` ${words(title)} `;
}

// No silent zero: a person sees what a student wrote, or saw, that marking did not.
import { originsOf } from "../../notebook/origins.js";
import type { Cell, Notebook } from "../../notebook/types.js";
import { resultsOf } from "../../page/results.js";
import { isExercise, isPrivate, visibilityOf } from "../../page/visibility.js";
import type { Question } from "../questions.js";
import { isAttempted, type Finding } from "./finding.js";

const LONGEST_BESIDE = 20_000;

/** A saved result earns nothing, but it may show that the sandbox is the one at fault. */
export function withSavedResults(
  findings: Finding[],
  questions: Question[],
  handIn: Notebook,
): Finding[] {
  const saved = resultsOf(handIn.cells);
  return findings.map((finding, i) => {
    const { id, asked } = questions[i];
    const wasCorrect = saved.some((one) => one.id === id && one.verdict === "correct");
    const isCode = asked?.exercise.takes !== "text";
    if (!wasCorrect || !isCode || finding.verdict !== "wrong" || finding.isHidden) return finding;
    return { ...finding, doubt: "Its saved result is Correct, and the sandbox disagrees." };
  });
}

/** Each cell that they wrote in, and that no finding shows, goes with the question it is nearest. */
export function withUnmarked(
  found: Finding[],
  questions: Question[],
  handIn: Notebook,
  given: Notebook,
): Finding[] {
  const findings = found.map((finding) => ({ ...finding }));
  const origins = originsOf(handIn.cells, given.cells);
  const handedOut = new Set(given.cells.map(({ source }) => bare(source)));
  const places = questions.map(({ cell }) => given.cells.findIndex(({ id }) => id === cell.id));
  const at = (place: number): Finding[] => findings.filter((_, i) => places[i] === place);
  const isOpen = (finding: Finding): boolean => !isAttempted(finding) && !finding.doubt;

  let place = -1;
  for (const cell of handIn.cells) {
    const origin = origins.get(cell);
    if (origin) place = given.cells.indexOf(origin);
    const text = bare(cell.source);
    // A folded cell is ours, and another release may have worded it otherwise.
    const isOurs = origin && !isExercise(origin) && visibilityOf(origin, "input") !== "shown";
    if (!text || handedOut.has(text) || isPrivate(cell) || isOurs) continue;
    const isShown = ({ answer }: Finding): boolean => bare(answer ?? "") === text;
    const own = origin && isExercise(origin) ? at(place) : [];
    const isMarked = own.some(isAttempted) && cell.cell_type === origin?.cell_type;
    const hasAside = own.some(isOpen) && commentsIn(cell) !== commentsIn(origin!);
    if ((isMarked || found.some((one) => isAttempted(one) && isShown(one))) && !hasAside) continue;

    const near = at(places.find((one) => one >= place) ?? places.at(-1)!);
    const isProse = cell.cell_type !== "code" || commentsIn(cell) === text;
    // An answer that is out of its place is likeliest to be for a question that has none.
    const unanswered = findings.filter((one, i) => isOpen(one) && !questions[i].asked);
    const candidates = [
      ...own,
      ...near.filter((one) => !isAttempted(one)),
      ...(isProse ? [...unanswered, ...near.filter(({ verdict }) => verdict !== "correct")] : []),
      ...(isProse ? findings.filter(isOpen) : []),
      ...near,
    ];
    for (const finding of own.length > 0
      ? own.filter((one) => !hasAside || isOpen(one))
      : candidates.slice(0, 1)) {
      const beside = [finding.beside, !isShown(finding) && newLines(cell, origin, own.length > 0)];
      finding.beside = beside.filter(Boolean).join("\n\n").slice(0, LONGEST_BESIDE) || undefined;
      if (finding.verdict !== "correct" && (isProse || !isAttempted(finding))) {
        finding.doubt ??= "Something was written here that marking does not read.";
      }
    }
  }
  return findings;
}

/** Of a cell that was only to be read, what they added. */
function newLines({ source }: Cell, origin: Cell | undefined, isWhole: boolean): string {
  const old = new Set(isWhole ? [] : origin?.source.split("\n").map(bare));
  return (
    source
      .split("\n")
      .filter((line) => !old.has(bare(line)))
      .join("\n")
      .trim() || source.trim()
  );
}

function commentsIn({ source }: Cell): string {
  return bare(source.match(/\/\/.*|\/\*[^]*?(\*\/|$)/g)?.join("") ?? "");
}

/** Editors change spaces and line ends unasked. */
function bare(text: string): string {
  return text.replace(/\s/g, "");
}

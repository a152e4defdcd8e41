// Finds a student's function for one of the master's exercises, and marks it in the sandbox.
import type { CodeExercise } from "../../marking/exercise.js";
import { wrong } from "../../marking/marking.js";
import type { Question } from "../questions.js";
import { Recent } from "../recent.js";
import { Stopped } from "../sandbox/time-limit.js";
import { syntaxOf } from "../syntax.js";
import { excuseFor } from "./excuses.js";
import { findingOf, isAttempted, notAttempted, notMarked, type Finding } from "./finding.js";
import { fromMaster } from "./from-master.js";
import { neededFor, type Part } from "./needs.js";
import { sandboxFor, type Setting } from "./setting.js";
import type { WorkCell } from "./work.js";

/** Of the cells that try one exercise. */
const MOST_COPIES = 5;

const OVERRULED = "They changed code that was given, and the master's was used in its place.";

const marked = new Recent<Finding | undefined>(1_000);

/** Of several cells that attempt it, a right one counts, or else the last. */
export function markCode(question: Question, setting: Setting): Finding {
  const { id, cell: asking, asked } = question;
  const { name } = asked!.attempt as { name: string };
  const stub = syntaxOf(asking.source).declares.includes(name) ? name : undefined;
  const isOwn = (cell: WorkCell): boolean => cell.origin === asking;
  const mayAttempt = (cell: WorkCell): boolean =>
    mentions(cell, id) ||
    (cell.syntax.declares.includes(stub!) &&
      !setting.questions.some((other) => other.cell === cell.origin || mentions(cell, other.id)));
  const { cells } = setting.work;
  const others = cells.filter((cell) => cell.role === "theirs" && !isOwn(cell) && mayAttempt(cell));
  const tried = cells.filter((cell) => isOwn(cell) || others.slice(-MOST_COPIES).includes(cell));

  const findings: Finding[] = [];
  for (const cell of tried.toReversed()) {
    const finding = attemptIn(cell, question, stub, setting);
    if (finding?.verdict === "correct") return finding;
    if (finding) findings.push(finding);
  }
  const own = tried.find(isOwn)?.syntax.source;
  const lost = `There is no ${stub ? `${stub}, and no ` : ""}check of "${id}".`;
  return (
    findings.find(isAttempted) ??
    findings[0] ??
    (own?.trim() ? notMarked(lost, own) : notAttempted("Its cell is missing or empty."))
  );
}

function attemptIn(
  cell: WorkCell,
  question: Question,
  stub: string | undefined,
  setting: Setting,
): Finding | undefined {
  const { id, asked } = question;
  const parts = neededFor(cell, setting.work.cells);
  const masters = fromMaster(question, parts, setting);
  const isWorkedAnswer = ({ role, origin }: Part & Partial<WorkCell>): boolean => {
    const deeds = role === "solution" ? setting.master.deeds.get(origin!) : undefined;
    const ids = [...(deeds?.asked ?? []), ...(deeds?.defined.map(({ data }) => data) ?? [])];
    return role === "solution" && (!deeds || ids.some((one) => one.id === id));
  };
  const sources = parts.map((part) => [part.syntax.source, isWorkedAnswer(part)]);
  const lack = masters.overrules ? OVERRULED : excuseFor(parts, setting);
  const key = [id, stub, sources, lack, masters.parts.map(({ syntax }) => syntax.source)];
  return marked.get(JSON.stringify(key), () => {
    const { source, declares, error } = cell.syntax;
    if (error) return findingOf(wrong(`The cell cannot be run: ${error}`), source);
    const sandbox = sandboxFor([...parts, ...masters.parts], setting);
    const failures = parts.map((part) => sandbox.run(part.syntax, isWorkedAnswer(part)));
    const failure = failures.at(-1);
    const exercise = asked!.exercise as CodeExercise<unknown>;
    // The page and the kernel would never have shown a verdict.
    if (failure instanceof Stopped) {
      return notMarked(`The cell was stopped, as ${failure.message}.`, source);
    }
    sandbox.runAfter(masters.parts.map(({ syntax }) => syntax));
    const marking =
      sandbox.mark(id, exercise, declares.includes(stub!) ? stub : undefined) ??
      (failure ? wrong(`The cell failed before its check: ${failure}`) : undefined);
    if (marking?.verdict !== "wrong") return marking && findingOf(marking, source);

    const stopped = failures.find((one) => one instanceof Stopped);
    const excuse = stopped ? `A cell that it needs was stopped, as ${stopped.message}.` : lack;
    return excuse ? notMarked(`${excuse} ${marking.message}`, source) : findingOf(marking, source);
  });
}

function mentions({ syntax }: WorkCell, id: string): boolean {
  return ['"', "'", "`"].some((quote) => syntax.source.includes(quote + id + quote));
}

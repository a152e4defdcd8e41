// A written answer is whatever text their cell gives its check. The master's question marks it.
import type { TextExercise } from "../../marking/exercise.js";
import type { Question } from "../questions.js";
import { Recent } from "../recent.js";
import type { Answer } from "../sandbox/sandbox.js";
import { within } from "../sandbox/time-limit.js";
import { syntaxOf } from "../syntax.js";
import { findingOf, isAttempted, notAttempted, notMarked, type Finding } from "./finding.js";
import { neededFor } from "./needs.js";
import { sandboxFor, type Setting } from "./setting.js";
import type { WorkCell } from "./work.js";

const MOST_ADDED_CELLS = 20;
const READING_SECONDS = 20;
const collected = new Recent<{ answers: Answer[]; failure?: string }>(1_000);

interface Written {
  text: string;
  /** Their cell asks something other than what the master's does. */
  isChanged: boolean;
}

/** Their answers to one question, in order, or the finding if there are none to mark. */
export function writtenFor(question: Question, setting: Setting): Written[] | Finding {
  const { id, cell: asking, position, asked } = question;
  const { cells, versionOf } = setting.work;
  const names = syntaxOf(asking.source).uses;
  const own = cells.find(({ origin }) => origin === asking);
  const isElsewhere = ({ role, origin, syntax }: WorkCell): boolean =>
    role === "theirs" &&
    !setting.questions.some((other) => other.cell === origin) &&
    (names.length === 0
      ? syntax.imports.size > 0
      : names.some((name) => syntax.uses.includes(name)));
  const added = cells.filter(isElsewhere).slice(-MOST_ADDED_CELLS);
  const isOtherQuestion = (one: Answer): boolean =>
    setting.questions.some((other) => other.id === one.id);

  const written = cells.flatMap((cell): Written[] => {
    if (cell !== own && !added.includes(cell)) return [];
    const { answers } = answersIn(cell, setting);
    const same = answers.filter((one) => one.id === id);
    const instead = cell === own && answers[position] && !isOtherQuestion(answers[position]);
    return (same.length === 0 && instead ? [answers[position]] : same).flatMap((one) => {
      const isChanged =
        one.id !== id || one.question !== (asked!.exercise as TextExercise).question;
      return one.text === undefined ? [] : [{ text: one.text, isChanged }];
    });
  });
  if (written.length > 0) return written;
  const source = versionOf(asking)?.source;
  if (!source?.trim()) return notAttempted("Its cell is missing or empty.");
  const failure = own && answersIn(own, setting).failure;
  return notMarked(
    failure ? `The cell failed: ${failure}` : "The cell gives no answer to check.",
    source,
  );
}

/** The last answer counts, so that trying every option in turn earns nothing. */
export async function markWritten(written: Written[], exercise: TextExercise): Promise<Finding> {
  const findings: Finding[] = [];
  for (const { text, isChanged } of written.slice(-MOST_ADDED_CELLS)) {
    const finding = findingOf(await within(READING_SECONDS, () => exercise.mark(text)), text);
    if (isChanged && finding.verdict === "wrong") {
      finding.doubt =
        "The question was changed. The answer is marked against the one that was set.";
    }
    findings.push(finding);
  }
  const attempts = findings.filter(isAttempted);
  const last = attempts.at(-1) ?? notAttempted();
  if (attempts.every(({ verdict }) => verdict === last.verdict)) return last;
  return { ...last, doubt: "There are several answers, and they differ. The last is marked." };
}

function answersIn(cell: WorkCell, setting: Setting): { answers: Answer[]; failure?: string } {
  const parts = neededFor(cell, setting.work.cells);
  const key = parts.map(({ syntax }) => syntax.source);
  return collected.get(JSON.stringify(key), () => {
    const sandbox = sandboxFor(parts, setting);
    const failure = parts.map(({ syntax }) => sandbox.run(syntax)).at(-1);
    const answers = cell.syntax.parsed ? sandbox.answers() : [];
    return { answers, failure: failure instanceof Error ? failure.message : failure };
  });
}

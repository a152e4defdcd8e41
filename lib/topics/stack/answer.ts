import { note } from "../../document/brief.js";
import { paragraph, strong, verdict, type Answer, type Block } from "../../document/model.js";
import { listed } from "../../document/wording.js";
import { naming } from "../../errors.js";
import type { Lettered } from "../topic.js";
import { explainRun } from "./explain-run.js";
import { blockIn, explainPops, FORCED, operationsOf } from "./explain.js";
import type { StackQuestion } from "./read.js";
import type { PopTrace } from "./solve.js";

export function explainStack(question: StackQuestion): Answer {
  if (question.kind === "run") return explainRun(question);
  if (question.kind === "pops") return explainPops(question);
  const choices = question.choices.map(({ letter, ...one }) => ({
    letter,
    answer: naming(`choice ${letter}`, () => explainPops(one)),
  }));
  return explainChoices(choices, question);
}

/** Which of several printouts a stack cannot make, or with `ask` can. */
export function explainChoices(
  choices: Lettered[],
  { ask, none, all }: { ask?: string; none?: string; all?: string },
): Answer {
  const lettersOf = (possible: boolean): string[] =>
    choices
      .filter(({ answer }) => (answer.data() as PopTrace).possible === possible)
      .map(({ letter }) => letter);
  const letters = { possible: lettersOf(true), impossible: lettersOf(false) };
  const are = (what: keyof typeof letters): string => {
    const { length } = letters[what];
    return length > 0 ? `${listed(letters[what])} ${length > 1 ? "are" : "is"} ${what}. ` : "";
  };
  const [asked, other] =
    ask === "possible"
      ? (["possible", "impossible"] as const)
      : (["impossible", "possible"] as const);
  const sweeping =
    letters[asked].length === 0 ? none : letters[other].length === 0 ? all : undefined;
  const lead = verdict("neutral", strong(are(asked) || `None is ${asked}. `), are(other).trim());
  const chosen = sweeping ? [verdict("neutral", strong(`The answer is ${sweeping}.`))] : [];
  return {
    kind: "answer",
    title: `Which printouts are ${asked}?`,
    brief: () => [...chosen, lead, ...choices.map(workingOf), note(FORCED)],
    blocks: [
      ...chosen,
      lead,
      ...choices.map(({ letter, answer }) => ({ ...answer, title: `${letter}) ${answer.title}` })),
    ],
    data: () => ({
      ...letters,
      chosen: sweeping,
      choices: choices.map(({ letter, answer }) => ({ letter, answer: answer.data() })),
    }),
  };
}

function workingOf({ letter, answer }: Lettered): Block {
  const trace = answer.data() as PopTrace;
  const steps = [operationsOf(trace), blockIn(trace)].filter(Boolean).join("; ");
  return paragraph(strong(`${letter} is ${trace.possible ? "" : "im"}possible: `), `${steps}.`);
}

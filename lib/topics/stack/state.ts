import { compareValues } from "../../input/value.js";
import type { Statement } from "../topic.js";
import type { PopQuestion, StackQuestion } from "./read.js";

export function state(question: StackQuestion): Statement {
  if (question.kind === "run") {
    const steps = question.operations.map((step) => Object.values(step).join(" "));
    const given = [`The stack starts empty${limitOf(question)}: ${steps.join(", ")}.`];
    return { task: "What do these operations print, and what is left on the stack?", given };
  }
  if (question.kind === "choices") {
    const settings = question.choices.map(settingOf);
    const isShared = new Set(settings).size === 1;
    const choices = question.choices.map(
      ({ letter, pops }, i) => `${letter}) ${written(pops)}${isShared ? "" : `. ${settings[i]}`}`,
    );
    for (const word of ["all", "none"] as const) {
      if (question[word]) choices.push(`${question[word]}) ${word} of these`);
    }
    const given = isShared ? [settings[0], ...choices] : choices;
    return { task: `Which of these printouts are ${question.ask}? Say why.`, given };
  }
  const task = question.ask
    ? "What is the least capacity with which a stack can make this printout?"
    : "Can a stack make this printout? Show how, or say what blocks it.";
  return { task, given: [settingOf(question), `The pops print ${written(question.pops)}.`] };
}

function settingOf(question: PopQuestion): string {
  const pushes = question.pushes ?? Array.from(question.pops).sort(compareValues);
  return `The pushes come in the order ${written(pushes)}, with pops mixed in. The stack starts empty${limitOf(question)}.`;
}

function limitOf({ capacity }: { capacity?: number }): string {
  return capacity ? `, and holds at most ${capacity}` : ", and has no limit";
}

function written(values: ArrayLike<unknown>): string {
  return Array.from(values).join(" ");
}

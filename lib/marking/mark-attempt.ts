import { hooks, type CellInfo } from "../cells/hooks.js";
import type { CodeExercise, Exercise } from "./exercise.js";
import { judgingOf, served } from "./judge.js";
import type { Marking } from "./marking.js";
import { shown, toPlain } from "./plain.js";
import { Runner } from "./runner.js";
import { tipFor } from "./tips.js";

/** The exercises that each solution cell has answered. */
const workedAnswers = new WeakMap<CellInfo, Exercise[]>();

/** One check of code, not yet begun. */
export interface CodeCheck {
  exercise: CodeExercise<unknown>;
  name: string;
  runner: Runner;
}

/** Set while a cell is stepped through, to take over its checks. */
export const overseer: { now?: (check: CodeCheck) => Marking } = {};

/** Marks a function, class or short answer from the cell that is running. */
export function markExercise(exercise: Exercise, attempt: unknown): Marking | Promise<Marking> {
  const { takes } = exercise;
  if (takes === "text" && typeof attempt === "string") return exercise.mark(attempt);
  if (takes !== "text" && typeof attempt === "function") return markCode(exercise, attempt);
  const wanted =
    takes === "text"
      ? "your answer in quotes"
      : `the name of your ${takes}, with no brackets after it`;
  const message = `The check needs ${wanted}, but it was given ${shown(toPlain(attempt))}.`;
  return { verdict: "unreadable", message };
}

function markCode(exercise: CodeExercise<unknown>, attempt: { name: string }): Marking {
  const { cell } = hooks;
  const isSolution = cell?.tags.includes("solution");
  if (cell && isSolution) workedAnswers.set(cell, [...(workedAnswers.get(cell) ?? []), exercise]);
  const runner = new Runner(exercise, attempt, {
    cell,
    solvers: exercise.solvers ?? [],
    isWorkedAnswer: (other) => !isSolution && !!workedAnswers.get(other)?.includes(exercise),
  });
  const { name } = attempt;
  return overseer.now?.({ exercise, name, runner }) ?? markRuns(exercise, name, runner);
}

/** Judges the function or class called `name`, wherever `runner` runs it. */
export function markRuns(
  exercise: CodeExercise<unknown>,
  name: string,
  runner: Pick<Runner, "run" | "sites">,
): Marking {
  const unnamed = exercise.takes === "class" ? "YourClass" : "yourFunction";
  const marking = served(judgingOf(exercise, name || unnamed), runner);
  if (marking.verdict !== "wrong" || marking.partial || !marking.run) return marking;
  const { outcome } = marking.run;
  const symptom =
    "message" in outcome ? outcome.message : "value" in outcome ? shown(outcome.value) : "";
  const tip = runner.sites.size > 0 && tipFor(runner.sites, symptom, exercise.tips);
  return tip ? { ...marking, message: `${marking.message} Tip: ${tip}` } : marking;
}

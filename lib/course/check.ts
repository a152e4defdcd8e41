import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Marking } from "../marking/marking.js";
import { report } from "../marking/report.js";
import { slipIn } from "../marking/slips.js";
import type { Attempt } from "../marking/source.js";
import { shown, type Exercise } from "../marking/trials.js";
import { warmUp } from "./warm-up.js";
import { topicExercises } from "./topics.js";

const exercises = new Map<string, Exercise>(
  Object.entries({ "warm-up": warmUp, ...topicExercises }),
);

/** Marks a learner's function, class or short answer, and shows the result. */
export function check(id: string, attempt: unknown): void {
  const marking = markAttempt(id, attempt);
  report(id, exercises.get(id)!.title, marking);
}

export function markAttempt(id: string, attempt: unknown): Marking | Promise<Marking> {
  const exercise = exercises.get(id);
  if (!exercise) {
    throw new InputError(
      `There is no exercise ${quoted(id)}. They are ${listed([...exercises.keys()])}.`,
    );
  }
  const { takes } = exercise;
  if (takes === "text" && typeof attempt === "string") return exercise.mark(attempt as never);
  if (takes !== "text" && typeof attempt === "function") {
    return markCode(exercise, attempt as Attempt);
  }
  const wanted =
    takes === "text"
      ? "your answer in quotes"
      : `the name of your ${takes}, with no brackets after it`;
  return {
    verdict: "unreadable",
    message: `The check needs ${wanted}, but it was given ${shown(attempt)}.`,
  };
}

function markCode(exercise: Exercise, attempt: Attempt): Marking | Promise<Marking> {
  const marking = exercise.mark(attempt as never);
  if (marking instanceof Promise || marking.verdict !== "wrong" || marking.partial) return marking;
  const advice = slipIn(attempt, marking.message, exercise.slips);
  return advice ? { ...marking, message: `${marking.message} Tip: ${advice}` } : marking;
}

import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Exercise } from "../marking/exercise.js";
import { markExercise } from "../marking/mark-attempt.js";
import type { Marking } from "../marking/marking.js";
import { report } from "../marking/report.js";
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
  return markExercise(exercise, attempt);
}

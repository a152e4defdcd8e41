import type { Exercise } from "./exercise.js";
import { markExercise } from "./mark-attempt.js";
import type { Marking } from "./marking.js";
import { noteAttempt } from "./passed.js";
import { report } from "./report.js";

export interface Submission {
  id: string;
  exercise: Exercise;
  attempt: unknown;
  /** The Java file that answers it, which part of it this is, and of how many. */
  java?: { path: string; part: string; parts: number };
}

/** Set while a class is marked, to learn what a master asks and what a hand-in answers. */
export const collector: { now?: (submission: Submission) => void } = {};

/** Marks an attempt from a cell, and shows the result. Every marked question is asked this way. */
export function submit(
  id: string,
  exercise: Exercise,
  attempt: unknown,
): Marking | Promise<Marking> | undefined {
  if (collector.now) return void collector.now({ id, exercise, attempt });
  const marking = markExercise(exercise, attempt);
  noteAttempt(id, attempt, "verdict" in marking && marking.verdict === "correct");
  report(id, exercise.title, marking);
  return marking;
}

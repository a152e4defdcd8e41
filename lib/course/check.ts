import { listed, quoted } from "../document/wording.js";
import { InputError } from "../errors.js";
import type { Exercise } from "../marking/exercise.js";
import { markExercise } from "../marking/mark-attempt.js";
import type { Marking } from "../marking/marking.js";
import { submit } from "../marking/submit.js";
import { examine, type Definition } from "./defined/examine.js";
import { exerciseFrom, type ExerciseData } from "./defined/exercise.js";
import { lessons } from "./lessons/lessons.js";
import { warmUp } from "./warm-up.js";
import { topicExercises } from "./topics.js";

const exercises = new Map<string, Exercise>(
  Object.entries({ "warm-up": warmUp, ...topicExercises }),
);

/** Marks a learner's function, class or short answer, and shows the result. */
export function check(id: string, attempt: unknown): void {
  submit(id, exerciseNamed(id), attempt);
}

/** Adds an exercise of your own for `check` to mark. A students' copy passes data in its place. */
export function defineExercise(
  definition: Definition | (ExerciseData & Pick<Definition, "call">),
): void {
  const data =
    "cases" in Object(definition)
      ? readable(definition as ExerciseData)
      : examine(definition as Definition);
  const taken = exercises.get(data.id);
  if (taken && !("data" in taken)) {
    throw new InputError(`The id ${quoted(data.id)} is the workbook's own. Choose another.`);
  }
  exercises.set(data.id, exerciseFrom(data, definition.call));
}

export function markAttempt(id: string, attempt: unknown): Marking | Promise<Marking> {
  return markExercise(exerciseNamed(id), attempt);
}

export function exerciseNamed(id: string): Exercise {
  const definitions = lessons.flatMap((lesson) => lesson.exercises);
  const definition = definitions.find((one) => one.id === id);
  if (definition && !exercises.has(id)) {
    exercises.set(id, {
      ...exerciseFrom(examine(definition), definition.call),
      solvers: ["traceAnswer"],
    });
  }
  const exercise = exercises.get(id);
  if (!exercise) {
    const ids = new Set([...exercises.keys(), ...definitions.map((one) => one.id)]);
    throw new InputError(`There is no exercise ${quoted(id)}. They are ${listed([...ids])}.`);
  }
  return exercise;
}

function readable(data: ExerciseData): ExerciseData {
  if (data.version === 1) return data;
  throw new InputError("This exercise is not in a form that this version of the workbook reads.");
}

import type { Exercise } from "../exercise/trials.js";
import { exercises as hanoi } from "./hanoi/exercises.js";
import { exercises as knight } from "./knight/exercises.js";
import { exercises as minsteps } from "./minsteps/exercises.js";
import { exercises as queue } from "./queue/exercises.js";
import { exercises as radix } from "./radix/exercises.js";
import { exercises as stack } from "./stack/exercises.js";

/** Apart from the list of topics, so that a command does not load them. */
export const topicExercises: Record<string, Exercise> = {
  ...minsteps,
  ...hanoi,
  ...stack,
  ...queue,
  ...radix,
  ...knight,
};

import type { Exercise } from "../marking/trials.js";
import { exercises as hanoi } from "../topics/hanoi/exercises.js";
import { exercises as knight } from "../topics/knight/exercises.js";
import { exercises as minsteps } from "../topics/minsteps/exercises.js";
import { exercises as queue } from "../topics/queue/exercises.js";
import { exercises as radix } from "../topics/radix/exercises.js";
import { exercises as stack } from "../topics/stack/exercises.js";

/** Apart from the list of topics, so that a command does not load them. */
export const topicExercises: Record<string, Exercise> = {
  ...minsteps,
  ...hanoi,
  ...stack,
  ...queue,
  ...radix,
  ...knight,
};

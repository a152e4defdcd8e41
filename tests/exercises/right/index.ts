// Right solutions in styles unlike the notebooks'. The verdicts are model-labelled.
import { hanoiAttempts } from "./hanoi.js";
import { jumpsAttempts } from "./jumps.js";
import { knightAttempts } from "./knight.js";
import { minStepsAttempts } from "./minsteps.js";
import { queueAttempts } from "./queue.js";
import { radixAttempts } from "./radix.js";
import { stackAttempts } from "./stack.js";
import { warmUpAttempts } from "./warm-up.js";

/** The cell that comes before the right, disguised and given attempts. */
export const importsCell = `import * as library from "algorithms-workbook";
import { check, KnightBoard, MinSteps, moveSingleDisc, moveThreeDiscs, moveTwoDiscs, Stack, tour as libraryTour } from "algorithms-workbook";`;

/** Each `code` is one cell that ends with its check and needs only `importsCell`. */
export const rightAttempts: { id: string; style: string; code: string }[] = [
  ...warmUpAttempts,
  ...minStepsAttempts,
  ...hanoiAttempts,
  ...stackAttempts,
  ...queueAttempts,
  ...radixAttempts,
  ...jumpsAttempts,
  ...knightAttempts,
];

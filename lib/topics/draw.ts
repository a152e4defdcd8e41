import type { Steps } from "../answer/model.js";
import type { Widget } from "../display/widget.js";
import type { Value } from "../input/value.js";
import { requireWhole } from "../input/whole-number.js";
import { HanoiGame, type HanoiRun } from "./hanoi/game.js";
import { drawMoves, drawTowers } from "./hanoi/picture.js";
import { drawSearch, drawTour } from "./knight/picture.js";
import { drawCallTree, drawPiles, drawStepsTable } from "./minsteps/picture.js";
import { drawQueue } from "./queue/picture.js";
import { readOperations } from "./queue/read.js";
import { traceOperations } from "./queue/trace.js";
import { keysOf } from "./radix/keys.js";
import { drawPasses } from "./radix/picture.js";
import { passesOf } from "./radix/solve.js";
import { drawOperations } from "./stack/picture.js";
import { tracePops } from "./stack/solve.js";

const MOST_DRAWN = 50;

/** Pictures to pass to `show`. */
export const draw = {
  piles: drawPiles,
  callTree: drawCallTree,
  stepsTable: drawStepsTable,
  towers: drawTowers,
  moves: (run: HanoiRun): Steps => drawMoves(run),
  tour: drawTour,
  search: drawSearch,

  /** A game to play in an exported page. */
  hanoiGame(discs: number): Widget {
    requireWhole("For the game, the number of discs", discs, 1, 8);
    const still = drawTowers(new HanoiGame(discs).towers);
    return { kind: "widget", name: "hanoi-game", settings: { discs }, still };
  },

  /** The stack after each operation on the way to this printout. */
  stack(pops: ArrayLike<Value>): Steps {
    const trace = tracePops(pops);
    requireWhole("For pictures, the number of values", pops.length, 1, MOST_DRAWN);
    return drawOperations(trace);
  },

  /** Both stacks after each operation of a run such as `"push 1, pop"`. */
  queue(operations: string): Steps {
    const { question } = readOperations(operations);
    requireWhole("For pictures, the number of operations", question.length, 1, MOST_DRAWN);
    return drawQueue(traceOperations(question));
  },

  /** The buckets of each pass. */
  radix(values: ArrayLike<Value>): Steps {
    const question = keysOf(values);
    requireWhole("For pictures, the number of values", values.length, 1, MOST_DRAWN);
    requireWhole("For pictures, the number of passes", question.width, 1, MOST_DRAWN);
    return drawPasses(question, [...passesOf(question)]);
  },
};

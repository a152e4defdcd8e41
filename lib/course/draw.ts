import type { Steps } from "../document/model.js";
import type { Widget } from "../document/widget.js";
import type { Value } from "../input/value.js";
import { requireWhole } from "../input/whole-number.js";
import { HanoiGame, type HanoiRun } from "../topics/hanoi/game.js";
import { drawMoves, drawTowers } from "../topics/hanoi/picture.js";
import { drawSearch, drawTour } from "../topics/knight/picture.js";
import { drawCallTree, drawPiles, drawStepsTable } from "../topics/minsteps/picture.js";
import { drawQueue } from "../topics/queue/picture.js";
import { readOperations } from "../topics/queue/read.js";
import { traceOperations } from "../topics/queue/trace.js";
import { keysOf } from "../topics/radix/keys.js";
import { drawPasses } from "../topics/radix/picture.js";
import { passesOf } from "../topics/radix/solve.js";
import { drawOperations } from "../topics/stack/picture.js";
import { tracePops } from "../topics/stack/solve.js";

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

// Everything exported here is promised to keep working, so it holds only what users need.

// Solvers
export { MinSteps } from "./topics/minsteps/solve.js";
export { playHanoi } from "./topics/hanoi/play.js";
export {
  moveFourDiscs,
  moveSingleDisc,
  moveThreeDiscs,
  moveTwoDiscs,
  solveHanoi,
} from "./topics/hanoi/solve.js";
export { Stack } from "./topics/stack.js";
export { tracePops } from "./topics/stack/solve.js";
export { catalan } from "./topics/stack/count.js";
export { MyQueue } from "./topics/queue/solve.js";
export { traceRadix } from "./topics/radix/solve.js";
export { radixSort } from "./topics/radix/fast.js";
export { KnightBoard } from "./topics/knight/board.js";
export { tour } from "./topics/knight/solve.js";

// Written answers
export { minStepsAnswer } from "./topics/minsteps/explain.js";
export { stackAnswer } from "./topics/stack/explain.js";
export { queueAnswer, traceQueue } from "./topics/queue/explain.js";
export { radixAnswer } from "./topics/radix/explain.js";

// Exercises
export { check } from "./course/check.js";
export { checkWritten } from "./course/written.js";
export { practice } from "./course/practice.js";
export { todo } from "./marking/todo.js";

// Showing and measuring
export { show } from "./document/show.js";
export { table } from "./document/table.js";
export { chart } from "./document/chart.js";
export { draw } from "./course/topics.js";
export { timeOf } from "./measure/time.js";
export { fitGrowth } from "./measure/growth.js";
export { seededRandom } from "./measure/random.js";

export { InputError } from "./errors.js";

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
export { Stack } from "./topics/stack/stack.js";
export { tracePops } from "./topics/stack/solve.js";
export { catalan } from "./topics/stack/count.js";
export { MyQueue } from "./topics/queue/solve.js";
export { traceRadix } from "./topics/radix/solve.js";
export { radixSort } from "./topics/radix/fast.js";
export { KnightBoard } from "./topics/knight/board.js";
export { tour } from "./topics/knight/solve.js";

// Written answers
export { minStepsAnswer } from "./topics/minsteps/explain.js";
export { queueAnswer, radixAnswer, stackAnswer, traceQueue } from "./topics/answers.js";

// Exercises
export { check } from "./topics/exercises.js";
export { checkWritten } from "./topics/written.js";
export { practice } from "./topics/quiz.js";
export { todo } from "./exercise/todo.js";

// Showing and measuring
export { show } from "./display/show.js";
export { table } from "./display/table.js";
export { chart } from "./display/chart.js";
export { draw } from "./topics/draw.js";
export { timeOf } from "./measure/time.js";
export { fitGrowth } from "./measure/growth.js";
export { seededRandom } from "./measure/random.js";

export { InputError } from "./errors.js";

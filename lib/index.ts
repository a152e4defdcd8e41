// Everything exported here is promised to keep working, so it holds only what users need.

// Solvers and written answers
export * from "./course/solvers.js";
export { playHanoi } from "./topics/hanoi/play.js";
export { moveSingleDisc } from "./topics/hanoi/solve.js";
export { Stack } from "./topics/stack.js";
export { catalan } from "./topics/stack/count.js";
export { KnightBoard } from "./topics/knight/board.js";

// Exercises
export { check, defineExercise } from "./course/check.js";
export { defineTrace } from "./course/defined/trace.js";
export { checkWritten } from "./course/written.js";
export { checkJava } from "./java/in-a-cell.js";
export { checkPractice } from "./course/paper.js";
export { practice } from "./course/practice.js";
export { yoursOr } from "./course/yours.js";
export { todo } from "./marking/todo.js";

// Showing and measuring
export { show } from "./document/show.js";
export { table } from "./document/table.js";
export { chart } from "./document/chart.js";
export { stepThrough } from "./course/step-through.js";
export { draw } from "./course/topics.js";
export { timeOf } from "./measure/time.js";
export { fitGrowth } from "./measure/growth.js";
export { seededRandom } from "./measure/random.js";

export { InputError } from "./errors.js";

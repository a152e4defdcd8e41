// The exports that could do an exercise's work. A check is told when one of them is used.
import { lent } from "../marking/probe.js";
import * as hanoi from "../topics/hanoi/solve.js";
import * as board from "../topics/knight/board.js";
import * as tried from "../topics/knight/boards-tried.js";
import * as knight from "../topics/knight/solve.js";
import { minStepsAnswer as explainPile } from "../topics/minsteps/explain.js";
import { traceAnswer as anyAnswer } from "./topics.js";
import * as minsteps from "../topics/minsteps/solve.js";
import * as queue from "../topics/queue/solve.js";
import * as fast from "../topics/radix/fast.js";
import * as radix from "../topics/radix/solve.js";
import * as stack from "../topics/stack/solve.js";
import * as worded from "./worded-calls.js";

export type MinSteps = minsteps.MinSteps;
export const MinSteps = lent("MinSteps", minsteps.MinSteps);
export const minStepsAnswer = lent("minStepsAnswer", explainPile);
export const moveTwoDiscs = lent("moveTwoDiscs", hanoi.moveTwoDiscs);
export const moveThreeDiscs = lent("moveThreeDiscs", hanoi.moveThreeDiscs);
export const moveFourDiscs = lent("moveFourDiscs", hanoi.moveFourDiscs);
export const solveHanoi = lent("solveHanoi", hanoi.solveHanoi);
export const tracePops = lent("tracePops", stack.tracePops);
export const stackAnswer = lent("stackAnswer", worded.stackAnswer);
export type MyQueue<T> = queue.MyQueue<T>;
export const MyQueue = lent("MyQueue", queue.MyQueue);
export const traceQueue = lent("traceQueue", worded.traceQueue);
export const queueAnswer = lent("queueAnswer", worded.queueAnswer);
export const traceRadix = lent("traceRadix", radix.traceRadix);
export const radixSort = lent("radixSort", fast.radixSort);
export const radixAnswer = lent("radixAnswer", worded.radixAnswer);
export const traceAnswer = lent("traceAnswer", anyAnswer);
export const knightJumps = lent("knightJumps", (): number[][] =>
  board.knightJumps.map((jump) => [...jump]),
);
export const boardsTried = lent("boardsTried", tried.boardsTried);
export const tour = lent("tour", knight.tour);

import { requireWhole } from "../../input/whole-number.js";
import { probe } from "../../marking/probe.js";
import { MOST_DISCS } from "./game.js";
import { currentGame } from "./play.js";

/** Moves the top disc of `from` to `to`. Only a check looks at `spare`. */
export function moveSingleDisc(from: number, to: number, spare?: number): void {
  probe.now?.tell("move", spare === undefined ? { from, to } : { from, to, spare });
  currentGame().move(from, to);
}

export function moveTwoDiscs(
  from: number = 0,
  to: number = 1,
  spare: number = 3 - from - to,
): void {
  moveSingleDisc(from, spare, to);
  moveSingleDisc(from, to, spare);
  moveSingleDisc(spare, to, from);
}

export function moveThreeDiscs(from: number, to: number, spare: number): void {
  moveTwoDiscs(from, spare, to);
  moveSingleDisc(from, to, spare);
  moveTwoDiscs(spare, to, from);
}

export function moveFourDiscs(from: number, to: number, spare: number): void {
  moveThreeDiscs(from, spare, to);
  moveSingleDisc(from, to, spare);
  moveThreeDiscs(spare, to, from);
}

export function solveHanoi(from: number, to: number, spare: number, numDiscs: number): void {
  requireWhole("The number of discs", numDiscs, 1, MOST_DISCS);
  if (numDiscs === 1) return moveSingleDisc(from, to, spare);
  solveHanoi(from, spare, to, numDiscs - 1);
  moveSingleDisc(from, to, spare);
  solveHanoi(spare, to, from, numDiscs - 1);
}

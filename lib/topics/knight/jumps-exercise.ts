import { counted } from "../../document/wording.js";
import type { CodeExercise } from "../../marking/exercise.js";
import { firstFault, type Test } from "../../marking/judge.js";
import { correct, wrong } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import { isKnightJump, knightJumps } from "./board.js";

const test: Test<null> = (jumps, { call }) => {
  if (!Array.isArray(jumps) || !jumps.every(isPair)) {
    return wrong(`${call} gave ${shown(jumps)}, not a list of pairs such as [[2, 1], [1, 2]].`);
  }
  const bad = jumps.find(([dx, dy]) => !isKnightJump(dx, dy));
  if (bad) {
    const message = `${shown(bad)} is not a knight's jump, which goes 2 one way and 1 the other.`;
    return wrong(message, { mistake: "not-a-knight-move" });
  }
  const names = jumps.map(shown);
  const repeated = names.find((name, i) => names.indexOf(name) < i);
  if (repeated) return wrong(`${repeated} is in your list twice. Check its signs.`);
  if (jumps.length === knightJumps.length) return undefined;
  return wrong(
    `${call} gave ${counted(jumps.length, "jump")}, but there are eight. Either number can be the 2, and either can be negative.`,
  );
};

export const eightJumps: CodeExercise<null> = {
  title: "Knight's tour: the eight jumps",
  takes: "function",
  solvers: ["knightJumps"],
  drive: (list: () => unknown) => list(),
  call: (_, name) => `${name}()`,
  *judge() {
    return (yield* firstFault([null], test)) ?? correct("Those are all eight jumps.");
  },
};

function isPair(jump: Plain): jump is number[] {
  return Array.isArray(jump) && jump.length === 2 && jump.every((n) => typeof n === "number");
}

import { counted, listed } from "../../document/wording.js";
import { correct, wrong, type Marking } from "../../marking/marking.js";
import { callsIn, callsItself, hasLoop, nameOf } from "../../marking/source.js";
import { range, type Exercise } from "../../marking/trials.js";
import { markCount } from "./count-exercise.js";
import { baseCaseQuestion, recursiveStepQuestion } from "./prose-exercises.js";
import { wrongMoves, type Mover } from "./trials.js";

const LARGEST = 8;

export const exercises: Record<string, Exercise> = {
  "hanoi-1A": fixedSize("Hanoi 1A: three discs", 3, 7, ["moveSingleDisc"]),
  "hanoi-1B": fixedSize("Hanoi 1B: three discs, briefly", 3, 3, ["moveSingleDisc", "moveTwoDiscs"]),
  "hanoi-1C": fixedSize("Hanoi 1C: four discs", 4, 3, [
    "moveSingleDisc",
    "moveTwoDiscs",
    "moveThreeDiscs",
  ]),
  "hanoi-2A": recursiveStepQuestion,
  "hanoi-2B": baseCaseQuestion,
  "hanoi-3A": {
    title: "Hanoi 3A: solveHanoi",
    takes: "function",
    mark(move: Mover) {
      const other = callsIn(move).find(
        (name) => name !== "moveSingleDisc" && name !== nameOf(move),
      );
      return (
        wrongMoves(move, range(1, LARGEST)) ??
        (other
          ? brokenRule(`it may call only moveSingleDisc and itself, not ${other}`)
          : undefined) ??
        (callsItself(move) ? undefined : brokenRule("it should call itself")) ??
        correct(`It moves up to ${LARGEST} discs between any towers, in the fewest moves.`)
      );
    },
  },
  "hanoi-3B": { title: "Hanoi 3B: the number of moves", takes: "text", mark: markCount },
};

function fixedSize(title: string, discs: number, length: number, allowed: string[]): Exercise {
  // Their own versions of an allowed function count too, such as moveThreeDiscs1B.
  const isAllowed = (name: string): boolean => allowed.some((known) => name.startsWith(known));
  const problem = (move: Mover): string | undefined => {
    const calls = callsIn(move);
    const other = calls.find((name) => !isAllowed(name));
    if (other) return `this part may call only ${listed(allowed)}, not ${other}`;
    if (hasLoop(move)) return `this part asks for ${length} calls, with no loop`;
    if (calls.length === length) return undefined;
    const hint =
      allowed.length > 1 ? ` Which runs of moves could ${allowed.at(-1)} make for you?` : "";
    return `it takes ${counted(calls.length, "call")}, and this part asks for ${length}.${hint}`;
  };
  return {
    title,
    takes: "function",
    mark(move: Mover) {
      const broken = problem(move);
      return (
        wrongMoves(move, [discs]) ??
        (broken
          ? brokenRule(broken)
          : correct(`It moves ${discs} discs between any towers, in ${length} calls.`))
      );
    },
  };
}

function brokenRule(problem: string): Marking {
  const message = `The moves are right, but ${problem.replace(/(?<![.?])$/, ".")}`;
  return wrong(message, { mistake: "calls-not-allowed", partial: true });
}

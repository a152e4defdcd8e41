import { counted, listed } from "../../document/wording.js";
import type { CodeExercise, Exercise, Tried } from "../../marking/exercise.js";
import { at, range } from "../../marking/judge.js";
import { correct, partlyRight, type Marking } from "../../marking/marking.js";
import { markCount } from "./count-exercise.js";
import { IllegalMove } from "./game.js";
import { judgeMoves, tasksFor, type Move, type Task } from "./judge.js";
import { playHanoi } from "./play.js";
import { baseCaseQuestion, recursiveStepQuestion } from "./prose-exercises.js";

/** The library's functions, by the number of discs that each moves. */
const given = ["moveSingleDisc", "moveTwoDiscs", "moveThreeDiscs", "moveFourDiscs"];
const SWEPT = 8;
const LARGEST = 13;

const anySize: CodeExercise<Task> = {
  title: "Hanoi 3A: solveHanoi",
  takes: "function",
  solvers: ["solveHanoi"],
  drive: (move, task) => play(move, task, task.discs),
  call: ({ roles, discs }, name) => `${name}(${roles.join(", ")}, ${discs})`,
  *judge() {
    // The handout does not ask for the fewest moves, so a longer way only earns a note.
    let detour = "";
    const rules = (run: Tried<Task>, moves: Move[]): Marking | undefined => {
      const fewest = 2 ** run.input.discs - 1;
      if (moves.length > fewest)
        detour ||= `${run.call} takes ${counted(moves.length, "move")}, where ${fewest} will do.`;
      const isLoop = run.isObserved && run.input.discs === SWEPT && run.depth < 3;
      return isLoop
        ? brokenRule("it should call itself.")
        : notAllowed(moves, [given[0], "itself"]);
    };
    const fault = yield* judgeMoves(tasksFor(range(1, SWEPT)), rules, true);
    if (fault) return fault;
    if (detour) return correct(`It moves up to ${SWEPT} discs between any towers. ${detour}`);
    const larger = range(SWEPT + 1, LARGEST).map((discs): Task => ({ roles: [0, 1, 2], discs }));
    return (
      (yield* judgeMoves(larger, rules, true)) ??
      correct(`It moves up to ${LARGEST} discs in the fewest moves, and works between any towers.`)
    );
  },
};

export const exercises: Record<string, Exercise> = {
  "hanoi-1A": fixedSize("Hanoi 1A: three discs", 3, given.slice(0, 1), 7),
  "hanoi-1B": fixedSize("Hanoi 1B: three discs, briefly", 3, given.slice(0, 2), 3),
  "hanoi-1C": fixedSize("Hanoi 1C: four discs", 4, given.slice(0, 3), 3),
  "hanoi-2A": recursiveStepQuestion,
  "hanoi-2B": baseCaseQuestion,
  "hanoi-3A": anySize,
  "hanoi-3B": { title: "Hanoi 3B: the number of moves", takes: "text", mark: markCount },
};

function fixedSize(
  title: string,
  discs: number,
  allowed: string[],
  length: number,
): CodeExercise<Task> {
  const tooLong = (moves: Move[]): Marking | undefined => {
    const calls = callsThatMovePiles(moves);
    if (calls <= length) return undefined;
    return brokenRule(
      `it takes ${counted(calls, "call")}, and this part asks for ${length}. Which runs of moves could ${allowed.at(-1)} make for you?`,
    );
  };
  return {
    title,
    takes: "function",
    solvers: [...given.slice(discs - 1), "solveHanoi"],
    drive: (move, task) => play(move, task),
    call: ({ roles }, name) => `${name}(${roles.join(", ")})`,
    *judge() {
      const fault = yield* judgeMoves(
        tasksFor([discs]),
        (_, moves) => notAllowed(moves, allowed) ?? tooLong(moves),
      );
      return fault ?? correct(`It moves ${discs} discs between any towers, in ${length} calls.`);
    },
  };
}

/** An illegal move ends the game. The judge finds it among the moves. */
function play(
  move: (...args: number[]) => unknown,
  { roles, discs }: Task,
  ...more: number[]
): void {
  try {
    playHanoi(discs, () => move(...roles, ...more), { from: roles[0] });
  } catch (error) {
    if (!(error instanceof IllegalMove)) throw error;
  }
}

/** Only a call that moved a disc counts. */
function notAllowed(moves: Move[], allowed: string[]): Marking | undefined {
  for (const { callers = [], place, work } of moves) {
    const name = callers.find((caller) => caller.given)?.given;
    if (!name || allowed.includes(name)) continue;
    const problem = `this part may call only ${listed(allowed)}, not ${name}${at(place)}.`;
    return { ...brokenRule(problem), moment: work };
  }
}

/** How long the solution is. A call of theirs or ours that moves a smaller pile counts as one. */
function callsThatMovePiles(moves: Move[]): number {
  const movesIn = (id: number): number =>
    moves.filter(({ callers = [] }) => callers.some((caller) => caller.id === id)).length;
  const isPile = (count: number): boolean =>
    count < moves.length && Number.isInteger(Math.log2(count + 1));
  const steps = moves.map(
    (move) => move.callers?.find(({ id }) => isPile(movesIn(id)))?.id ?? move,
  );
  return new Set(steps).size;
}

function brokenRule(problem: string): Marking {
  return partlyRight(`The moves are right, but ${problem}`, "calls-not-allowed");
}

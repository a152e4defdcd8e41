import { correct, diagnosed, wrong, type Marking } from "../../marking/marking.js";
import { callsIn, callsItself, nameOf } from "../../marking/source.js";
import { firstFailure, range, shown, type Exercise } from "../../marking/trials.js";
import { pathOf, type Square } from "./board.js";
import { lastNotLongest, markBoard } from "./check.js";
import { drawPath, squareName } from "./picture.js";
import { SMALLEST_FULL_TOUR } from "./solve.js";
import { watchingSearch, type Search } from "./watched.js";

type Tour = (n: number) => { toArray?: () => unknown } | undefined;

export const exercises: Record<string, Exercise> = {
  "knight-tour": {
    title: "Knight's tour: tour",
    takes: "function",
    mark: (tour: Tour) => watchingSearch((search) => markSearch(tour, search)),
  },
};

function markSearch(tour: Tour, search: Search): Marking {
  const call = (n: number): string => `${nameOf(tour)}(${n})`;
  const test = (n: number): Marking | undefined => {
    search.start(n);
    const board = tour(n);
    const rows = board?.toArray?.();
    if (!isBoard(rows, n))
      return wrong(`${call(n)} gave ${shown(board)}, not a KnightBoard of ${n} × ${n} squares.`);
    const marking = search.aside(() => markBoard(n, rows));
    if (marking.verdict === "correct") return undefined;
    // The last board of a search is a dead end, and the starting board is not one.
    const { length } = pathOf(rows);
    const sawLonger =
      !marking.mistake &&
      length > 1 &&
      search.longest > length &&
      !search.badJump &&
      !search.isShared;
    return diagnosed(
      { ...marking, message: `${call(n)}: ${marking.message}` },
      sawLonger ? lastNotLongest : undefined,
    );
  };
  const n = SMALLEST_FULL_TOUR;
  const whenSlow = { message: `${call(n)} is too slow, so it was stopped.` };
  const failure =
    firstFailure({ inputs: range(1, n - 1), call, test, milliseconds: 500 }) ??
    rightByLuck(tour, search) ??
    firstFailure({ inputs: [n], call, test, milliseconds: 8_000, whenSlow });
  if (failure) return failure.verdict === "wrong" ? withCause(failure, search) : failure;
  if (callsItself(tour) || !(search.stacked > 0 || callsIn(tour).includes("pop"))) {
    const message =
      "The tours are right, but the handout asks for a stack of boards, and no recursion.";
    return wrong(message, { mistake: "no-stack", partial: true });
  }
  return correct(`It finds a longest tour on every board up to ${n} × ${n}.`);
}

/** With some orders of moves, the last board on 4 × 4 happens to be a longest one. */
function rightByLuck(tour: Tour, search: Search): Marking | undefined {
  const n = SMALLEST_FULL_TOUR - 1;
  const call = (square: Square): string =>
    `With ${squareName(square)} blocked, ${nameOf(tour)}(${n})`;
  return firstFailure({
    inputs: range(1, n - 1).map((y): Square => [0, y]),
    call,
    test(square) {
      search.start(n, square);
      const { length } = pathOf(tour(n)!.toArray!() as number[][]);
      if (length >= search.longest) return undefined;
      const message = `On the whole board your result is right by luck. ${call(square)} visits ${length} squares, though its search had reached ${search.longest}.`;
      return diagnosed(wrong(message), lastNotLongest);
    },
  });
}

/** A short or endless search is often explained by what it asked of the boards. */
function withCause(failure: Marking, { n, badJump, isShared, longest }: Search): Marking {
  const asking = (question: string): Marking => ({
    ...failure,
    message: `${failure.message} ${question}`,
  });
  if (isShared) {
    const advice =
      "You use one board for more than one move, so each move changes the others. Push a copy for each move, and move on that copy.";
    return diagnosed(failure, { name: "shared-board", advice });
  }
  if (badJump) {
    const { path, to } = badJump;
    const from = path[path.length - 1];
    const offset = `(${to[0] - from[0]}, ${to[1] - from[1]})`;
    const advice = `You asked for a move from ${squareName(from)} to ${squareName(to)}, an offset of ${offset}, which the board refused. move(x, y) takes the square to go to, 2 one way and 1 the other from the knight.`;
    const evidence = [drawPath(n, path, { badJump: to })];
    return diagnosed({ ...failure, evidence }, { name: "not-a-knight-move", advice });
  }
  if (failure.message.includes("too slow"))
    return asking("Does your search stop at the first full board?");
  if (!failure.message.includes("visits 1 square,")) return failure;
  return asking(
    longest > 1
      ? "Your search found longer ones. Does it keep the best board?"
      : "Your search never made a move. Is the starting board on the stack when the loop begins?",
  );
}

function isBoard(rows: unknown, n: number): rows is number[][] {
  return (
    Array.isArray(rows) &&
    rows.length === n &&
    rows.every((row) => Array.isArray(row) && row.length === n)
  );
}

import type { CodeExercise, Exercise, Judging, Tried } from "../../marking/exercise.js";
import { at, faultIn, firstFault, noteRound, range, type Test } from "../../marking/judge.js";
import { correct, diagnosed, partlyRight, wrong, type Marking } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import { pathOf, squareName, type BoardTask } from "./board.js";
import { lastNotLongest, markBoard } from "./check.js";
import { eightJumps } from "./jumps-exercise.js";
import { drawPath } from "./picture.js";
import { searchEvents, searchIn, type Search } from "./search.js";
import { SMALLEST_FULL_TOUR } from "./solve.js";

/** The course's driver refuses a smaller board. */
const SMALLEST = 3;
/** The largest board on which the search must run out. */
const EXHAUSTED = SMALLEST_FULL_TOUR - 1;
/** Enough to print or verify a tour, and far too little to go on searching. */
const until = { event: "full", work: 50_000 };
const LAST_TRIED =
  "On 4 × 4 it returns the last board that it tried. If it does not keep the best board, that is a longest tour only by luck, and another order of moves would lose it.";

const test: Test<BoardTask> = (rows, { input: { n }, call }) => {
  if (!isBoard(rows, n))
    return wrong(`${call} gave ${shown(rows)}, not a KnightBoard of ${n} × ${n} squares.`);
  const marking = markBoard(n, rows);
  if (marking.verdict !== "correct") return { ...marking, message: `${call}: ${marking.message}` };
};

const knightTour: CodeExercise<BoardTask> = {
  title: "Knight's tour: tour",
  takes: "function",
  solvers: ["tour", "boardsTried"],
  drive(tour: (n: number) => { toArray?: () => unknown } | undefined, { n }) {
    const board = tour(n);
    return board?.toArray?.() ?? board;
  },
  call: ({ n }, name) => `${name}(${n})`,
  *judge() {
    const notes: string[] = [];
    let [search, boards, badJump] = [searchIn(1, []), 0, ""];
    for (const n of range(SMALLEST, EXHAUSTED)) {
      const run = yield {
        input: { n },
        keep: searchEvents,
        work: n < EXHAUSTED ? 500_000 : 20_000_000,
      };
      [search, boards] = [searchIn(n, run.events), run.counts.board ?? 0];
      const fault = faultAmongSizes(run);
      if (fault) return fault.verdict === "wrong" ? withCause(fault, run, search) : fault;
      if (search.badJump?.isMade) badJump ||= aboutJump(search.badJump);
      else if (search.badJump?.isFree) {
        const message = `${run.call} gives a longest tour, but only because our board refuses some of your moves.`;
        return withCause(wrong(message, { run }), run, search);
      }
      if (n === EXHAUSTED && isLastTried(run, search)) notes.push(LAST_TRIED);
    }
    if (search.isBreadthFirst) {
      return partlyRight(
        "The small tours are right, but your search takes the oldest board first, as a queue does. The handout asks for a stack, which takes the newest.",
        "no-stack",
      );
    }
    const fault = yield* fullTours();
    if (fault) return badJump ? { ...fault, message: `${fault.message} ${badJump}` } : fault;
    // A helper may be inside itself once or twice. A recursive search is as deep as the tour.
    if (search.depth > EXHAUSTED || boards < EXHAUSTED ** 2 - 1) {
      return partlyRight(
        "The tours are right, but the handout asks for a search with a stack of boards, and no recursion.",
        "no-stack",
      );
    }
    const tiny = range(1, SMALLEST - 1).map((n) => ({ n }));
    const slip = yield* firstFault(tiny, test, { work: 500_000 });
    if (slip)
      notes.push(`The handout sets no smaller board, so this costs nothing: ${slip.message}`);
    const right = `It finds a longest tour on every board ${slip ? `from ${SMALLEST} × ${SMALLEST} ` : ""}up to ${SMALLEST_FULL_TOUR} × ${SMALLEST_FULL_TOUR}.`;
    return correct([right, badJump, ...notes].filter(Boolean).join(" "));
  },
};

export const exercises: Record<string, Exercise> = {
  "knight-jumps": eightJumps,
  "knight-tour": knightTour,
};

function faultAmongSizes(run: Tried<BoardTask>): Marking | undefined {
  const sizes = range(SMALLEST, SMALLEST_FULL_TOUR).map((n) => ({ n }));
  noteRound(run, sizes, test, { work: 20_000_000, until });
  return faultIn(run, test);
}

/** With some orders of moves, the last board on 4 × 4 happens to be a longest one. */
function isLastTried({ outcome }: Tried<BoardTask>, { last, movesSince }: Search): boolean {
  // A search that stops at 15 squares, knowing that to be the most, owes nothing to luck.
  if (movesSince < EXHAUSTED ** 2 || outcome.kind !== "value") return false;
  return String(pathOf(outcome.value as number[][]).slice(0, -1)) === String(last.slice(0, -1));
}

/** On 5 × 5 any order of moves gets there. On 6 × 6 some take too long, which is no fault. */
function* fullTours(): Judging<BoardTask> {
  const n = SMALLEST_FULL_TOUR;
  const run = yield { input: { n }, work: 400_000_000, seconds: 60, until, keep: ["full"] };
  const tours = run.counts.full ?? 0;
  if (tours > 8 || (tours > 0 && run.outcome.kind === "endless")) {
    const message = `${run.call} reaches a full tour, and then goes on searching. No tour can be longer, so stop at the first.`;
    return wrong(message, { mistake: "does-not-stop", run, moment: run.events[0]?.work });
  }
  const fault = faultAmongSizes(run);
  if (fault) return fault;
  const larger = yield { input: { n: n + 1 }, until };
  return ["value", "error"].includes(larger.outcome.kind) ? faultIn(larger, test) : undefined;
}

/** A short or endless search is often explained by what it asked of the boards. */
function withCause(fault: Marking, { input, outcome }: Tried<BoardTask>, search: Search): Marking {
  if (search.isShared) {
    const advice =
      "You use one board for more than one move, so each move changes the others. Push a copy for each move, and move on that copy.";
    return diagnosed({ ...fault, moment: search.sharedAt }, { name: "shared-board", advice });
  }
  if (search.badJump) return withBadJump(fault, input.n, search.badJump);
  if (fault.code !== "too-short" || fault.mistake || outcome.kind !== "value") return fault;
  const { length } = pathOf(outcome.value as number[][]);
  // The last board of a search is a dead end, and the starting board is not one.
  if (length > 1) return diagnosed(fault, search.longest > length ? lastNotLongest : undefined);
  const question =
    search.longest > 1
      ? "Your search found longer ones. Does it keep the best board?"
      : "Your search never made a move. Is the starting board on the stack when the loop begins?";
  return { ...fault, message: `${fault.message} ${question}` };
}

function withBadJump(fault: Marking, n: number, jump: Search["badJump"] & {}): Marking {
  const evidence = [drawPath(n, jump.path, { badJump: jump.to })];
  return diagnosed(
    { ...fault, evidence, line: jump.place?.line, moment: jump.work },
    { name: "not-a-knight-move", advice: aboutJump(jump) },
  );
}

function aboutJump({ path, to, place }: Search["badJump"] & {}): string {
  const from = path[path.length - 1];
  const offset = `(${to[0] - from[0]}, ${to[1] - from[1]})`;
  return `You asked${at(place)} for a move from ${squareName(from)} to ${squareName(to)}, an offset of ${offset}. The course's board does not check the jump, so you must. move(x, y) takes the square to go to, 2 one way and 1 the other from the knight.`;
}

function isBoard(rows: Plain, n: number): rows is number[][] {
  const isRow = (row: Plain): boolean =>
    Array.isArray(row) && row.length === n && row.every(Number.isInteger);
  return Array.isArray(rows) && rows.length === n && rows.every(isRow);
}

import type { Block } from "../../document/model.js";
import { counted, spaced } from "../../document/wording.js";
import {
  correct,
  diagnosed,
  earliest,
  wrong,
  type Marking,
  type Mistake,
} from "../../marking/marking.js";
import { isKnightJump, KnightBoard, knightJumps, squareName, type Square } from "./board.js";
import type { TourTotal, WrittenTour } from "./parse.js";
import { drawPath, LARGEST_DRAWN } from "./picture.js";
import { SMALLEST_FULL_TOUR, tour } from "./solve.js";

export const lastNotLongest: Mistake = {
  name: "last-not-longest",
  advice: "It looks as if you give the last board that the search tried. Keep the longest one.",
};

export function markTour(n: number, { boards, paths, totals }: WrittenTour): Marking {
  const marking = earliest([
    ...boards.map((board) => markBoard(n, board)),
    ...paths.map((path) => markPath(n, path)),
  ]);
  const read = [
    ...boards.flat().map((row) => `Row: ${spaced(row)}`),
    ...paths.map((path) => `Squares: ${spaced(path.map(squareName))}`),
    ...totals.map(({ count, unit }) => `Total: ${counted(count, unit)}`),
  ];
  const truths = trueCounts(n);
  const untrue = totals.find(({ unit, count }) => !truths[unit].includes(count));
  if (marking.verdict !== "correct" || !untrue) return { ...marking, read };
  const truth = counted(truths[untrue.unit][0], untrue.unit);
  const message = `Line ${untrue.line.number} counts ${untrue.count}, but the tour has ${truth}.`;
  return wrong(message, { step: longestTour(n), code: "false-statement", read });
}

/** What a longest tour may be counted as. The handout counts the first square as a move. */
export function trueCounts(n: number): Record<TourTotal["unit"], number[]> {
  const visited = longestTour(n);
  return { square: [visited], "missed square": [n * n - visited], move: [visited - 1, visited] };
}

function longestTour(n: number): number {
  return n < SMALLEST_FULL_TOUR ? tour(n).getMoveCount() : n * n;
}

export function markBoard(n: number, rows: number[][]): Marking {
  const squares = new Map<number, Square[]>();
  rows.forEach((row, x) =>
    row.forEach((visit, y) => {
      if (visit > 0) squares.set(visit, [[x, y], ...(squares.get(visit)?.slice(0, 1) ?? [])]);
    }),
  );
  const path: Square[] = [];
  while (squares.get(path.length + 1)?.length === 1) path.push(squares.get(path.length + 1)![0]);
  if (path.length === squares.size && path.length > 0) return markPath(n, path);
  const number = path.length + 1;
  const message = squares.has(number)
    ? `More than one square is numbered ${number}.`
    : `No square is numbered ${number}. A number goes missing when a square is visited twice.`;
  const step = Math.max(1, path.length);
  return badJump(n, path) ?? wrong(message, { step, evidence: drawn(n, path) });
}

/** Any valid tour of the greatest length is correct. */
function markPath(n: number, path: Square[]): Marking {
  const fault = badJump(n, path);
  if (fault) return fault;
  const visited = counted(path.length, "square");
  if (path.length === longestTour(n)) return correct(`No tour visits more than your ${visited}.`);
  const message = `Every move is legal, but your tour visits ${visited}, and a longer one exists.`;
  const isLast = [knightJumps, [...knightJumps].reverse()].some(
    (jumps) => n < SMALLEST_FULL_TOUR && String(lastPathTried(n, jumps)) === String(path),
  );
  const marking = wrong(message, {
    code: "too-short",
    step: path.length,
    evidence: drawn(n, path),
  });
  return diagnosed(marking, isLast ? lastNotLongest : undefined);
}

export function badJump(n: number, path: Square[]): Marking | undefined {
  if (path.length > 0 && (path[0][0] !== 0 || path[0][1] !== 0)) {
    const message = `Your tour starts on ${squareName(path[0])}. It must start in the top-left corner, (0,0).`;
    return wrong(message, { step: 1, mistake: "wrong-start" });
  }
  const board = new KnightBoard(n);
  const step = path.findIndex(([x, y], i) => i > 0 && !board.move(x, y));
  if (step < 0) return undefined;
  const [from, to] = [path[step - 1], path[step]];
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  const distance = `${counted(Math.abs(dx), "row")} and ${counted(Math.abs(dy), "column")}`;
  const [mistake, problem] = !isKnightJump(dx, dy)
    ? ["not-a-knight-move", `crosses ${distance}. A knight goes 2 one way and 1 the other`]
    : to.some((coordinate) => coordinate < 0 || coordinate >= n)
      ? ["off-the-board", "leaves the board"]
      : ["visited-twice", "lands on a square that has been visited"];
  const message = `Move ${step}, from ${squareName(from)} to ${squareName(to)}, ${problem}.`;
  return wrong(message, { step, mistake, evidence: drawn(n, path.slice(0, step), to) });
}

/** A search that runs out ends on the path that takes the last choice every time. */
function lastPathTried(n: number, jumps: typeof knightJumps): Square[] {
  const board = new KnightBoard(n);
  const path: Square[] = [[0, 0]];
  for (;;) {
    const [x, y] = path[path.length - 1];
    const jump = jumps.findLast(([dx, dy]) => board.move(x + dx, y + dy));
    if (!jump) return path;
    path.push([x + jump[0], y + jump[1]]);
  }
}

function drawn(n: number, path: Square[], badJump?: Square): Block[] {
  return n <= LARGEST_DRAWN ? [drawPath(n, path, { badJump })] : [];
}

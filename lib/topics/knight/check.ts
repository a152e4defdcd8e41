import type { Block } from "../../document/model.js";
import { counted, spaced } from "../../document/wording.js";
import { nothingIn } from "../../prose/reader/sentences.js";
import { Unreadable } from "../../input/lines.js";
import { accounted, falseTotal, markSteps } from "../../marking/written/accounted.js";
import {
  correct,
  diagnosed,
  earliest,
  wrong,
  type Marking,
  type Mistake,
} from "../../marking/marking.js";
import { isKnightJump, KnightBoard, knightJumps, type Square } from "./board.js";
import { drawPath, LARGEST_DRAWN, squareName } from "./picture.js";
import { pathsOf, readTour } from "./read-answer.js";
import { SMALLEST_FULL_TOUR, tour } from "./solve.js";

export const lastNotLongest: Mistake = {
  name: "last-not-longest",
  advice: "It looks as if you give the last board that the search tried. Keep the longest one.",
};

export function checkTour(n: number, written: string): Marking {
  return accounted((account) => {
    const { boards, said } = readTour(n, written, account);
    const squares = said.filter((item) => item.kind === "squares");
    const marking = markSteps(
      squares,
      () => true,
      account,
      (kept, account) => {
        // Beside a board, a square or two is a remark on it.
        const paths = kept.length > 0 ? pathsOf(n, kept) : [];
        const tours = paths.filter((path) => boards.length === 0 || path.length > 2);
        if (tours.length < paths.length)
          for (const { sentence } of kept) account.setAside(sentence.line, sentence.text);
        if (boards.length + tours.length === 0)
          throw nothingIn(written, "it is neither a board nor squares", account);
        if (tours.some(isAimless))
          account.doubt ??= new Unreadable(
            kept[0].sentence.line,
            "is each square a row and a column?",
          );
        for (const row of boards.flat()) account.read.push(`Row: ${spaced(row)}`);
        for (const path of tours) account.read.push(`Squares: ${spaced(path.map(squareName))}`);
        return earliest([
          ...boards.map((board) => markBoard(n, board)),
          ...tours.map((path) => markPath(n, path)),
        ]);
      },
    );
    if (marking.verdict !== "correct") return marking;
    // The handout counts the first square as a move.
    const visited = longestTour(n);
    const ofTheBoard = said.some(
      (item) =>
        (item.kind === "total" && item.count === BigInt(visited)) ||
        /board has/i.test(item.sentence.text),
    );
    const truths = {
      square: ofTheBoard ? [visited, n * n, n * n - visited] : [visited],
      "missed square": [n * n - visited],
      move: [visited - 1, visited],
    };
    return falseTotal(said, truths, visited, account) ?? marking;
  });
}

/** Where few of the moves are a knight's, the squares were probably named in some other way. */
function isAimless(path: Square[]): boolean {
  const jumps = path.slice(1).filter(([x, y], i) => isKnightJump(x - path[i][0], y - path[i][1]));
  return path.length > 3 && 2 * jumps.length < path.length - 1;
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

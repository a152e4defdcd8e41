import { requireWhole } from "../../input/whole-number.js";
import { Stack } from "../stack.js";
import { tourByUndoing } from "./big-boards.js";
import { KnightBoard, knightJumps, LARGEST_BOARD, LARGEST_COPIED, type Square } from "./board.js";

type Jumps = typeof knightJumps;

/** Below this size no tour visits every square, so the search has to try everything. */
export const SMALLEST_FULL_TOUR = 5;

/** A longest tour of an n × n board from the top-left corner. */
export function tour(n: number): KnightBoard {
  requireWhole("The board size", n, 1, LARGEST_BOARD);
  n = Number(n);
  if (n < SMALLEST_FULL_TOUR)
    return search(n, (board) => freeSquares(board, knightJumps), Infinity);

  // Warnsdorff's rule leaves ties, and every way of breaking them goes astray on some board.
  // Backtracking far is hopeless, so after a little of it we start again with another tie-break.
  const patience = n * n + 1_000;
  for (const jumps of jumpOrders()) {
    const board =
      n <= LARGEST_COPIED
        ? search(n, (board) => byWarnsdorff(board, jumps, n), patience)
        : tourByUndoing(n, jumps, patience);
    if (board?.getMoveCount() === n * n) return board;
  }
  throw new Error(`No tie-break found a tour of the ${n} × ${n} board.`);
}

/** The handout's search: pop a board, push a copy for each legal move, keep the longest. */
function search(
  n: number,
  choices: (board: KnightBoard) => Square[],
  patience: number,
): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  for (let popped = 0; !stack.isEmpty() && popped < patience; popped++) {
    const board = stack.pop();
    if (board.getMoveCount() > best.getMoveCount()) best = board;
    if (best.getMoveCount() === n * n) break;
    // The first choice goes on last, so that it comes off first.
    for (const [x, y] of choices(board).reverse()) {
      const copy = board.copyBoard();
      copy.move(x, y);
      stack.push(copy);
    }
  }
  return best;
}

function freeSquares(
  board: KnightBoard,
  jumps: Jumps,
  [x, y]: Square = [board.getCurrentX(), board.getCurrentY()],
): Square[] {
  return jumps.map(([dx, dy]): Square => [x + dx, y + dy]).filter(([x, y]) => board.isFree(x, y));
}

/** Fewest onward moves first; then farthest from the centre; then the order of `jumps`. */
function byWarnsdorff(board: KnightBoard, jumps: Jumps, n: number): Square[] {
  const exits = (square: Square): number => freeSquares(board, jumps, square).length;
  const distance = ([x, y]: Square): number => (2 * x - n + 1) ** 2 + (2 * y - n + 1) ** 2;
  return freeSquares(board, jumps).sort((a, b) => exits(a) - exits(b) || distance(b) - distance(a));
}

/** The jumps taken round the clock from each of the eight starts, in strides of 1, 3, 5 and 7. */
function* jumpOrders(): Generator<Jumps> {
  for (const stride of [1, 3, 5, 7]) {
    for (let start = 0; start < 8; start++) {
      yield knightJumps.map((_, i) => knightJumps[(start + i * stride) % 8]);
    }
  }
}

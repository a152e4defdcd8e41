import { requireWhole } from "../../input/whole-number.js";
import { KnightBoard, knightJumps, LARGEST_BOARD } from "./board.js";
import { searchSteps } from "./boards-tried.js";
import { tourByUndoing } from "./warnsdorff.js";

/** Below this size no tour visits every square, so the search has to try everything. */
export const SMALLEST_FULL_TOUR = 5;

/** A longest tour of an n × n board from the top-left corner. */
export function tour(n: number): KnightBoard {
  requireWhole("The board size", n, 1, LARGEST_BOARD);
  n = Number(n);
  if (n < SMALLEST_FULL_TOUR) return longestOfAll(n);

  // Warnsdorff's rule leaves ties, and every way of breaking them goes astray on some board.
  // Backtracking far is hopeless, so after a little of it we start again with another tie-break.
  for (const jumps of jumpOrders()) {
    const board = tourByUndoing(n, jumps, n * n + 1_000);
    if (board) return board;
  }
  throw new Error(`No tie-break found a tour of the ${n} × ${n} board.`);
}

/** The handout's search. It tries the last jump first, so of equal tours the last is kept. */
function longestOfAll(n: number): KnightBoard {
  let best = new KnightBoard(n);
  for (const { board } of searchSteps(n)) {
    if (board.getMoveCount() >= best.getMoveCount()) best = board;
  }
  return best;
}

/** The jumps taken round the clock from each of the eight starts, in strides of 1, 3, 5 and 7. */
function* jumpOrders(): Generator<typeof knightJumps> {
  for (const stride of [1, 3, 5, 7]) {
    for (let start = 0; start < 8; start++) {
      yield knightJumps.map((_, i) => knightJumps[(start + i * stride) % 8]);
    }
  }
}

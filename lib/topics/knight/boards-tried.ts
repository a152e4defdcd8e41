import { requireWhole } from "../../input/whole-number.js";
import { insist } from "../../errors.js";
import { KnightBoard, knightJumps, LARGEST_COPIED } from "./board.js";

type Score = (board: KnightBoard) => number;

/**
 * Each board that the handout's search pops, as far as the first full tour. Of the boards that
 * one move leads to, it tries the one with the lowest `score` first.
 */
export function* boardsTried(n: number, score?: Score): Generator<KnightBoard> {
  insist(
    !score || typeof score === "function",
    "boardsTried's second argument is a function that scores a board.",
  );
  for (const { board } of searchSteps(n, score)) yield board;
}

/** The popped board, and the stack once its copies are pushed. The next step changes that array. */
export function* searchSteps(
  n: number,
  score?: Score,
): Generator<{ board: KnightBoard; stack: readonly KnightBoard[] }> {
  requireWhole("For a search, the board size", n, 1, LARGEST_COPIED);
  const stack = [new KnightBoard(n)];
  for (let board; (board = stack.pop());) {
    const copies = successors(board);
    stack.push(...(score ? copies.sort((a, b) => score(b) - score(a)) : copies));
    yield { board, stack };
    if (board.getMoveCount() === n * n) return;
  }
}

function successors(board: KnightBoard): KnightBoard[] {
  const copies = [];
  for (const [dx, dy] of knightJumps) {
    const [x, y] = [board.getCurrentX() + dx, board.getCurrentY() + dy];
    if (!board.isFree(x, y)) continue;
    const copy = board.copyBoard();
    copy.move(x, y);
    copies.push(copy);
  }
  return copies;
}

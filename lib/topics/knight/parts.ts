import { listing, paragraph } from "../../document/model.js";
import type { Part } from "../topic.js";
import { knightJumps } from "./board.js";

export const parts: Record<string, () => Part> = {
  tour: () => ({
    title: "Backtracking with a stack of boards",
    blocks: [
      paragraph(
        "Pop a board, and push a copy for each legal move. A dead end pushes nothing, so the next " +
          "pop takes up an earlier alternative. If no board fills up, the stack runs out, and the " +
          "longest board seen is the answer.",
      ),
      listing(`const jumps = ${JSON.stringify(knightJumps)};

function tour(n: number): KnightBoard {
  let best = new KnightBoard(n);
  const stack = new Stack<KnightBoard>();
  stack.push(best);
  while (!stack.isEmpty() && best.getMoveCount() < n * n) {
    const board = stack.pop();
    if (board.getMoveCount() >= best.getMoveCount()) best = board;
    for (const [dx, dy] of jumps) {
      const copy = board.copyBoard();
      if (copy.move(board.getCurrentX() + dx, board.getCurrentY() + dy)) {
        stack.push(copy);
      }
    }
  }
  return best;
}`),
      paragraph(
        "This is too slow from 8 × 8 on. There, try first the square with the fewest onward " +
          "moves (Warnsdorff's rule).",
      ),
    ],
  }),
};

import { note } from "../../document/brief.js";
import { grid, paragraph, strong, verdict, type Answer } from "../../document/model.js";
import { counted, listed, quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { tidy } from "../../input/tidy.js";
import { correct, earliest, wrong, type Marking } from "../../marking/marking.js";
import type { Ask } from "../asks.js";
import { freeJumps, squaresIn, squareName, type Square } from "./board.js";
import { byHand } from "./by-hand.js";
import { badJump } from "./check.js";
import { parseNext } from "./parse.js";
import { drawPath, LARGEST_DRAWN } from "./picture.js";

const RULE = "The rule takes the free square from which the fewest free squares are reached.";

export const next: Ask<number> = {
  about: "the square that Warnsdorff's rule takes after --path",
  answerForm: 'Write one square as (row,column), counted from 0, as in "(9,9)".',
  pose(n, { path: typed = "(0,0)" }) {
    const path = squaresIn(tidy(typed));
    if (path.length === 0 || /[^\d\s(),;>→-]/.test(tidy(typed).replace(/\d+\D+\d+/g, ""))) {
      throw new InputError(`--path takes squares such as "(0,0) (2,1)", not ${quoted(typed)}.`);
    }
    const fault = badJump(n, path);
    if (fault) throw new InputError(`The knight cannot take that path. ${fault.message}`);
    if (freeJumps(n, path).length === 0) throw new InputError("The knight has no move left.");
    return {
      explain: () => explainNext(n, path),
      check(written) {
        const squares = parseNext(written);
        const read = squares.map((square) => `Square: ${squareName(square)}`);
        return { ...earliest(squares.map((square) => markNext(n, path, square))), read };
      },
      board: () => byHand(n, path),
    };
  },
};

/** The squares with the fewest onward moves. */
export function bestSquares(n: number, path: Square[]): Square[] {
  const squares = freeJumps(n, path);
  const fewest = Math.min(...squares.map((square) => exits(n, path, square)));
  return squares.filter((square) => exits(n, path, square) === fewest);
}

function exits(n: number, path: Square[], square: Square): number {
  return freeJumps(n, [...path, square]).length;
}

function explainNext(n: number, path: Square[]): Answer {
  const best = bestSquares(n, path);
  const rows = freeJumps(n, path).map((square) => [
    squareName(square),
    String(exits(n, path, square)),
  ]);
  return {
    kind: "answer",
    title: `Warnsdorff's rule: the move after ${squareName(path.at(-1)!)}`,
    blocks: [
      verdict("neutral", strong(`${listed(best.map(squareName), "or")}.`)),
      paragraph(RULE),
      grid(["Square", "Onward moves"], rows),
      ...(n <= LARGEST_DRAWN ? [drawPath(n, [...path, best[0]])] : []),
    ],
    brief: () => [verdict("neutral", strong(squareName(best[0]))), note(RULE)],
    data: () => ({ n, path, next: best }),
  };
}

function markNext(n: number, path: Square[], square: Square): Marking {
  const fault = badJump(n, [...path, square]);
  if (fault) return fault;
  const has = `${squareName(square)} has ${counted(exits(n, path, square), "onward move")}`;
  return bestSquares(n, path).some((best) => String(best) === String(square))
    ? correct(`${has}, and no other square has fewer.`)
    : wrong(`${has}, and another square has fewer. Count only the free squares.`, {
        step: path.length,
      });
}

import { counted } from "../../document/wording.js";
import { inLines, type Board, type Position, type Tile } from "../by-hand.js";
import { isKnightJump, freeJumps, squaresIn, squareName, type Square } from "./board.js";
import { parseNext, parseTour } from "./parse.js";

const LARGEST = 8;

/** Click a knight round its board. After a path that is `given`, the answer is one more square. */
export function byHand(n: number, given?: Square[]): Board | undefined {
  if (n > LARGEST || n < 3) return undefined;
  return {
    name: "The knight's board",
    keys: "The arrows choose a square, and Enter jumps to it.",
    start: position(n, given ?? [[0, 0]], given?.length),
    movesIn: (written) =>
      (given ? parseNext(written) : (parseTour(n, written).paths[0] ?? []).slice(1)).map(
        squareName,
      ),
  };
}

function position(n: number, path: Square[], given?: number): Position {
  const names = path.map(squareName);
  const [x, y] = path.at(-1)!;
  const isStuck = freeJumps(n, path).length === 0;
  const isFinished = given ? path.length > given : isStuck;
  const tiles = Array.from({ length: n * n }, (_, i): Tile => {
    const name = squareName([Math.floor(i / n), i % n]);
    const visit = names.indexOf(name) + 1;
    if (visit === 0) return { text: name, state: "empty", move: name };
    const state = visit === path.length ? "now" : undefined;
    return { text: String(visit), label: `${visit} on ${name}`, state, move: name };
  });
  const next = isStuck ? " No jump is left." : isFinished ? "" : " Choose its next square.";
  return {
    written: inLines(given || path.length === 1 ? names.slice(given ?? 1) : names, 5, " ").join(
      "\n",
    ),
    says: `The knight is on ${names.at(-1)}, and has visited ${counted(path.length, "square")}.${next}`,
    groups: [{ name: "Squares, as row and column", shape: "squares", tiles }],
    isFinished,
    after(move) {
      const [square] = squaresIn(move);
      if (square.some((at) => at >= n)) return `${move} is off the board.`;
      if (names.includes(move)) return `${move} has been visited.`;
      if (isKnightJump(square[0] - x, square[1] - y)) return position(n, [...path, square], given);
      return `${move} is not a knight's jump from ${names.at(-1)}: 2 one way and 1 the other.`;
    },
  };
}

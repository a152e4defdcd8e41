import { KnightBoard, type knightJumps } from "./board.js";

/** A margin this wide round the board means that no jump needs a bounds check. */
const MARGIN = 2;
/** Added to a square's count of exits when it is visited. The margin starts out that way. */
const TAKEN = 64;

/**
 * Fewest onward moves first; then farthest from the centre; then the order of `jumps`. It keeps one
 * board and a stack of moves to undo. Gives up, with no result, after `patience` moves.
 */
export function tourByUndoing(
  n: number,
  jumps: typeof knightJumps,
  patience: number,
): KnightBoard | undefined {
  const side = n + 2 * MARGIN;
  const offsets = Int32Array.from(jumps, ([dx, dy]) => dx * side + dy);
  const exits = countExits(n, offsets);
  const path = new Int32Array(n * n);
  /** For each square of the path, one bit for each jump already tried from it. */
  const tried = new Uint8Array(n * n);

  const change = (square: number, by: number): void => {
    exits[square] += by * TAKEN;
    for (let jump = 0; jump < 8; jump++) exits[square + offsets[jump]] -= by;
  };
  const distance = (square: number): number => {
    const row = (square / side) | 0;
    const [x, y] = [2 * row - side + 1, 2 * (square - row * side) - side + 1];
    return x * x + y * y;
  };

  let top = 0;
  path[0] = MARGIN * side + MARGIN;
  change(path[0], 1);
  while (top < n * n - 1) {
    const here = path[top];
    let best = -1;
    let fewest = 9;
    for (let jump = 0; jump < 8; jump++) {
      const there = here + offsets[jump];
      if (exits[there] > fewest || tried[top] & (1 << jump)) continue;
      if (exits[there] < fewest || distance(there) > distance(here + offsets[best])) {
        best = jump;
        fewest = exits[there];
      }
    }
    if (best < 0) {
      if (top === 0) return undefined;
      change(here, -1);
      tried[top--] = 0;
    } else {
      if (--patience === 0) return undefined;
      tried[top] |= 1 << best;
      path[++top] = here + offsets[best];
      change(path[top], 1);
    }
  }
  return replayed(n, path);
}

/** For each square, how many free squares are a jump away. */
function countExits(n: number, offsets: Int32Array): Uint8Array {
  const side = n + 2 * MARGIN;
  const exits = new Uint8Array(side * side).fill(TAKEN);
  for (let row = MARGIN; row < MARGIN + n; row++) {
    exits.fill(8, row * side + MARGIN, row * side + MARGIN + n);
  }
  for (let square = 0; square < exits.length; square++) {
    if (exits[square] !== TAKEN) continue;
    for (const offset of offsets) if (exits[square + offset] < TAKEN) exits[square + offset]--;
  }
  return exits;
}

/** The board refuses an illegal move, so replaying the path also checks it. */
function replayed(n: number, path: Int32Array): KnightBoard {
  const side = n + 2 * MARGIN;
  const board = new KnightBoard(n);
  for (let i = 1; i < path.length; i++) {
    const row = (path[i] / side) | 0;
    board.move(row - MARGIN, path[i] - row * side - MARGIN);
  }
  return board;
}

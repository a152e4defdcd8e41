import { requireWhole } from "../../input/whole-number.js";
import { probe } from "../../marking/probe.js";

export type Square = [x: number, y: number];

/** The input of a check. */
export interface BoardTask {
  n: number;
}

export const LARGEST_BOARD = 2_000;
/** Above this size, a copy of the board for every move costs too much. */
export const LARGEST_COPIED = 60;

/** The eight jumps, in the order that gives the handout's 3 × 3 tour. */
// prettier-ignore
export const knightJumps: readonly Readonly<Square>[] = [
  [2, 1], [1, 2], [-1, 2], [-2, 1], [-2, -1], [-1, -2], [1, -2], [2, -1],
];

export function isKnightJump(dx: number, dy: number): boolean {
  return dx * dx + dy * dy === 5 && Number.isInteger(dx) && Number.isInteger(dy);
}

/** An n × n board with a knight that started on (0, 0). x is the row and y the column. */
export class KnightBoard {
  private n: number;
  /** The move on which each square was visited, row by row; 0 if it has not been. */
  private visits: number[] | Uint32Array;
  private x: number = 0;
  private y: number = 0;
  private moveCount: number = 1;

  constructor(n: number) {
    requireWhole("The board size", n, 1, LARGEST_BOARD);
    this.n = n = Number(n);
    // A plain array is much quicker to copy, and a typed one is smaller.
    this.visits = n <= LARGEST_COPIED ? new Array<number>(n * n).fill(0) : new Uint32Array(n * n);
    this.visits[0] = 1;
    probe.now?.tell("board");
  }

  /** Moves the knight to (x, y) if it is a free square a knight's move away. */
  move(x: number, y: number): boolean {
    const made = isKnightJump(x - this.x, y - this.y) && this.isFree(x, y);
    probe.now?.tell("move", { board: this, x, y, made });
    if (!made) return false;
    this.x = x;
    this.y = y;
    this.visits[x * this.n + y] = ++this.moveCount;
    if (this.moveCount === this.n * this.n) probe.now?.tell("full");
    return true;
  }

  /** Is (x, y) on the board and not yet visited? */
  isFree(x: number, y: number): boolean {
    return x >= 0 && x < this.n && y >= 0 && y < this.n && this.visits[x * this.n + y] === 0;
  }

  copyBoard(): KnightBoard {
    // A search makes millions, so this passes by the constructor's checks.
    const copy: KnightBoard = Object.create(KnightBoard.prototype);
    copy.n = this.n;
    copy.visits = this.visits.slice();
    copy.x = this.x;
    copy.y = this.y;
    copy.moveCount = this.moveCount;
    probe.now?.tell("board");
    probe.now?.tell("copy", { board: this, copy });
    return copy;
  }

  /** How many squares have been visited, the first included. */
  getMoveCount(): number {
    return this.moveCount;
  }

  getCurrentX(): number {
    return this.x;
  }

  getCurrentY(): number {
    return this.y;
  }

  /** Rows of move numbers, with 0 for a square not visited. */
  toArray(): number[][] {
    const { n, visits } = this;
    return Array.from({ length: n }, (_, x) => Array.from(visits.slice(x * n, (x + 1) * n)));
  }

  printChessBoard(): void {
    console.log([...boardLines(this.toArray())].join("\n"));
  }
}

/** The board as the handout prints it. */
export function* boardLines(rows: number[][]): Generator<string> {
  const width = Math.max(2, String(rows.length ** 2).length);
  const rule = `+${`${"-".repeat(width)}+`.repeat(rows.length)}`;
  yield rule;
  for (const row of rows) {
    yield `|${row.map((visit) => String(visit || "").padStart(width)).join("|")}|`;
    yield rule;
  }
}

/** The visited squares, in the order they were visited. */
export function pathOf(rows: number[][]): Square[] {
  const path: Square[] = [];
  rows.forEach((row, x) => row.forEach((visit, y) => visit > 0 && (path[visit - 1] = [x, y])));
  return path;
}

/** Where the knight can go from the end of a path. */
export function freeJumps(n: number, path: Square[]): Square[] {
  const [[x, y], visited] = [path.at(-1)!, new Set(path.map(String))];
  return knightJumps
    .map(([dx, dy]): Square => [x + dx, y + dy])
    .filter((square) => square.every((at) => at >= 0 && at < n) && !visited.has(String(square)));
}

/** The numbers in a text, two at a time. */
export function squaresIn(text: string): Square[] {
  return [...text.matchAll(/(\d+)\D+(\d+)/g)].map(([, x, y]) => [Number(x), Number(y)]);
}

export function squareName([x, y]: Readonly<Square>): string {
  return `(${x},${y})`;
}

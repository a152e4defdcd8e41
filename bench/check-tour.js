import assert from "node:assert/strict";

/** Throws unless the numbered rows are a knight's tour of every square, from the corner. */
export function checkTour(rows) {
  const n = rows.length;
  const squares = new Int32Array(n * n).fill(-1);
  rows.forEach((row, x) => row.forEach((visit, y) => (squares[visit - 1] = x * n + y)));
  const isJump = (a, b) =>
    Math.abs((Math.floor(a / n) - Math.floor(b / n)) * ((a % n) - (b % n))) === 2;
  assert.ok(
    squares.every((square, i) =>
      i === 0 ? square === 0 : square > 0 && isJump(squares[i - 1], square),
    ),
  );
}

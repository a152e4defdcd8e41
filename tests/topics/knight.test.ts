import { describe, expect, it, vi } from "vitest";
// Compiled, since the test runner's modules are many times slower on boards of millions of squares.
import { KnightBoard, tour } from "../../dist/index.js";

const isJump = ([a, b], [x, y]) => Math.abs((a - x) * (b - y)) === 2;

/** The length of the path on a board, after checking that it is a knight's path from the corner. */
function validLength(rows) {
  const [xs, ys] = [0, 1].map(() => new Int16Array(rows.length ** 2).fill(-9));
  let length = 0;
  rows.forEach((row, x) =>
    row.forEach((visit, y) => visit && ((xs[visit - 1] = x), (ys[visit - 1] = y), length++)),
  );
  expect([xs[0], ys[0]]).toEqual([0, 0]);
  const isAstray = (x, i) => i > 0 && Math.abs((x - xs[i - 1]) * (ys[i] - ys[i - 1])) !== 2;
  expect(xs.subarray(0, length).findIndex(isAstray)).toBe(-1);
  return length;
}

function longestByBruteForce(n, path = [[0, 0]]) {
  const squares = Array.from({ length: n * n }, (_, i) => [Math.floor(i / n), i % n]);
  const free = squares.filter(([x, y]) => !path.some(([a, b]) => a === x && b === y));
  const onward = free.filter((square) => isJump(path.at(-1), square));
  return Math.max(
    path.length,
    ...onward.map((square) => longestByBruteForce(n, [...path, square])),
  );
}

describe("tour", () => {
  it.each([
    [1, 1],
    [2, 1],
    [3, 8],
    [4, 15],
  ])("of size %i is as long as a brute force finds", (n, visited) => {
    expect([validLength(tour(n).toArray()), longestByBruteForce(n)]).toEqual([visited, visited]);
  });

  it("gives the handout's 3 × 3 board", () => {
    expect(tour(3).toArray()).toEqual([
      [1, 6, 3],
      [4, 0, 8],
      [7, 2, 5],
    ]);
  });

  it("visits every square of every board from 5 to 80", () => {
    for (let n = 5; n <= 80; n++) expect(validLength(tour(n).toArray())).toBe(n * n);
  });

  // At 256 the move numbers outgrow 16 bits. At 352 and 379 a simpler rule goes astray, and at
  // the rest so does our first tie-break.
  const hardSizes = [
    255, 256, 352, 379, 261, 1255, 1274, 1298, 1326, 1539, 1638, 1652, 1687, 1689, 1865,
  ];
  it.each(hardSizes)("visits every square at the hard size %i", (n) => {
    expect(validLength(tour(n).toArray())).toBe(n * n);
  });

  it.each([0, -1, 2.5, NaN, 2001])("refuses size %s", (n) => {
    expect(() => tour(n)).toThrow(String(n));
    expect(() => new KnightBoard(n)).toThrow(String(n));
  });
});

describe("KnightBoard", () => {
  it("refuses squares off the board, visited, or not a knight's move away", () => {
    const board = new KnightBoard(5);
    const tries = [
      [-1, 2],
      [1, 1],
      [3, 1],
      [2, 1],
      [0, 0],
      [3, -1],
      [NaN, 0],
      [4, 2],
    ];
    expect(tries.filter(([x, y]) => board.move(x, y))).toEqual([
      [2, 1],
      [4, 2],
    ]);
    expect([board.getCurrentX(), board.getCurrentY(), board.getMoveCount()]).toEqual([4, 2, 3]);
  });

  it("makes copies that share nothing", () => {
    const board = new KnightBoard(3);
    board.copyBoard().move(2, 1);
    expect([board.getMoveCount(), board.isFree(2, 1)]).toEqual([1, true]);
  });

  it("prints as the handout does", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    tour(3).printChessBoard();
    const rule = "+--+--+--+";
    expect(log.mock.calls).toEqual([
      [[rule, "| 1| 6| 3|", rule, "| 4|  | 8|", rule, "| 7| 2| 5|", rule].join("\n")],
    ]);
    log.mockRestore();
  });
});

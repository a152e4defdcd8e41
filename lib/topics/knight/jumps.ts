import { knightJumps, type Square } from "./board.js";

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

import { describe, expect, it } from "vitest";
import * as library from "../../lib/index.js";
import { allMoves, moveCount, nthMove } from "../../lib/topics/hanoi/sequence.js";

const { moveFourDiscs, moveSingleDisc, moveThreeDiscs, moveTwoDiscs, playHanoi, solveHanoi } =
  library;
const arrows = ({ moves }) => moves.map(({ from, to }) => `${from}>${to}`).join(" ");

/** Breadth-first search over every position. A position gives each disc's tower. */
function shortestGame(discs, from, to) {
  const paths = new Map([[String(from).repeat(discs), []]]);
  for (const [position, path] of paths) {
    for (const [source, target] of ["01", "02", "10", "12", "20", "21"]) {
      const [disc, below] = [position.indexOf(source), position.indexOf(target)];
      if (disc < 0 || (below >= 0 && below < disc)) continue;
      const next = position.slice(0, disc) + target + position.slice(disc + 1);
      const move = { disc: disc + 1, from: +source, to: +target };
      if (!paths.has(next)) paths.set(next, [...path, move]);
    }
  }
  return paths.get(String(to).repeat(discs));
}

describe("the Towers of Hanoi", () => {
  it.each([
    [2, moveTwoDiscs, "0>2 0>1 2>1"],
    [3, moveThreeDiscs, "0>1 0>2 1>2 0>1 2>0 2>1 0>1"],
    [4, moveFourDiscs, "0>2 0>1 2>1 0>2 1>0 1>2 0>2 0>1 2>1 2>0 1>0 2>1 0>2 0>1 2>1"],
  ])("moves %i discs as the handout does", (discs, move, expected) => {
    expect(arrows(playHanoi(discs, () => move(0, 1, 2)))).toBe(expected);
    expect(arrows(playHanoi(discs, () => solveHanoi(0, 1, 2, discs)))).toBe(expected);
  });

  it("finds the game that a search of all positions finds, by each of three methods", () => {
    for (let discs = 1; discs <= 6; discs++) {
      for (const [from, to] of [
        [0, 1],
        [0, 2],
        [1, 0],
        [1, 2],
        [2, 0],
        [2, 1],
      ]) {
        const [task, expected] = [{ discs, from, to }, shortestGame(discs, from, to)];
        const run = playHanoi(discs, () => solveHanoi(from, to, 3 - from - to, discs), { from });
        expect(run.moves).toEqual(expected);
        expect([...allMoves(task)]).toEqual(expected);
        expect(expected.map((_, i) => nthMove(task, BigInt(i + 1)))).toEqual(expected);
        expect(moveCount(discs)).toBe(BigInt(expected.length));
      }
    }
  });

  it("lists each tower bottom first", () => {
    expect(playHanoi(3, () => moveSingleDisc(0, 2, 1)).towers).toEqual([[3, 2], [], [1]]);
  });

  it("counts the legend's moves exactly", () => {
    expect(moveCount(64)).toBe(18446744073709551615n);
  });

  it.each([
    [
      [
        [0, 1],
        [0, 1],
      ],
      "Move 2, from tower 0 to tower 1, is illegal: disc 2 is larger than disc 1",
    ],
    [[[1, 2]], "tower 1 is empty"],
    [[[0, 3]], "the towers are 0, 1 and 2"],
    [[[0, 0]], "another tower"],
  ])("names the illegal move in %j", (moves, message) => {
    const play = () =>
      playHanoi(2, () => moves.forEach(([from, to]) => moveSingleDisc(from, to, 0)));
    expect(play).toThrow(message);
    expect(() => moveSingleDisc(0, 1, 2)).toThrow("No game is being played");
  });

  it.each([0, -1, 2.5, NaN])("refuses %s discs", (discs) => {
    expect(() => playHanoi(discs, () => {})).toThrow(`not ${discs}`);
    expect(() => playHanoi(3, () => solveHanoi(0, 1, 2, discs))).toThrow(`not ${discs}`);
  });
});

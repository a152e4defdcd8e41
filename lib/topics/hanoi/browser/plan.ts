import type { HanoiMove, Towers } from "../game.js";

export interface Plan {
  next: HanoiMove;
  /** The fewest moves that finish from here. */
  movesLeft: number;
}

/** The shortest way from any legal position to a pile on `goal`, unless that is the position. */
export function planFrom(towers: Towers, goal: number): Plan | undefined {
  let next: HanoiMove | undefined;
  let movesLeft = 0;
  let to = goal;
  for (let disc = towers.flat().length; disc >= 1; disc--) {
    const from = towers.findIndex((tower) => tower.includes(disc));
    if (from === to) continue;
    // The smaller discs gather on the third tower, this one crosses, and they follow it.
    next = { disc, from, to };
    movesLeft += 2 ** (disc - 1);
    to = 3 - from - to;
  }
  return next && { next, movesLeft };
}

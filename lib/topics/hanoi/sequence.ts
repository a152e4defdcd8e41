import type { HanoiMove } from "./game.js";

export interface HanoiTask {
  discs: number;
  from: number;
  to: number;
}

export function moveCount(discs: number): bigint {
  return 2n ** BigInt(discs) - 1n;
}

/** Move k, counted from 1, found by following the recursion into the half that holds it. */
export function nthMove({ discs, from, to }: HanoiTask, k: bigint): HanoiMove {
  for (let disc = discs; ; disc--) {
    const middle = 1n << BigInt(disc - 1);
    const spare = 3 - from - to;
    if (k === middle) return { disc, from, to };
    if (k < middle) to = spare;
    else [from, k] = [spare, k - middle];
  }
}

/**
 * The shortest solution, a move at a time and in constant memory, for up to 30 discs.
 * Move k moves the disc of k's lowest set bit, and each disc circles the towers one fixed way.
 */
export function* allMoves({ discs, from, to }: HanoiTask): Generator<HanoiMove> {
  const places = new Array<number>(discs + 1).fill(from);
  const turn = (to - from + 3) % 3;
  for (let k = 1; k < 2 ** discs; k++) {
    const disc = 32 - Math.clz32(k & -k);
    const place = places[disc];
    places[disc] = (place + ((discs - disc) % 2 === 0 ? turn : 3 - turn)) % 3;
    yield { disc, from: place, to: places[disc] };
  }
}

import type { HanoiMove } from "./game.js";

export interface HanoiTask {
  discs: number;
  from: number;
  to: number;
}

export function moveCount(discs: number): bigint {
  return 2n ** BigInt(discs) - 1n;
}

/** The arguments of `solveHanoi`, in the handout's order. */
export type Call = [from: number, to: number, spare: number, discs: number];

export function callName(call: number[]): string {
  return `solveHanoi(${call.join(", ")})`;
}

/**
 * The calls in progress at move k, counted from 1, found by following the recursion into the half
 * that holds it. Outermost first, each with the number of the move that it makes itself.
 */
export function activeCalls({ discs, from, to }: HanoiTask, k: bigint): [Call, bigint][] {
  const active: [Call, bigint][] = [];
  for (let before = 0n; ; discs--) {
    const [spare, own] = [3 - from - to, before + (1n << BigInt(discs - 1))];
    active.push([[from, to, spare, discs], own]);
    if (k === own) return active;
    if (k < own) to = spare;
    else [from, before] = [spare, own];
  }
}

export function nthMove(task: HanoiTask, k: bigint): HanoiMove {
  const [[from, to, , disc]] = activeCalls(task, k).at(-1)!;
  return { disc, from, to };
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

import type { Mistake } from "../../marking/marking.js";
import { successors } from "./big-piles.js";

/** A faulty method, as the route that it gives for a pile. */
export interface FaultySolver extends Mistake {
  route(n: bigint): bigint[] | undefined;
}

/** The `else if` methods fill an array, so they are run only this far. */
const LARGEST_TRIED = 1_000_000;

export const baseCaseOne: Mistake = {
  name: "base-case-one",
  advice: "It looks as if you count the piles. A pile of one needs 0 moves, not 1.",
};

const divisorOrders = [
  [3, 2],
  [2, 3],
];

export const faultySolvers: FaultySolver[] = [
  ...divisorOrders.map((divisors) => ({
    name: "greedy",
    advice:
      "It looks as if you divide whenever you can. That is greedy: sometimes subtracting first " +
      "reaches a pile that divides better.",
    route: (n: bigint) => greedyRoute(n, divisors),
  })),
  ...divisorOrders.map((divisors) => ({
    name: "else-if",
    advice:
      `It looks as if you try dividing by ${divisors[1]} only when the pile won't divide by ` +
      `${divisors[0]}, as an "else if" does. A multiple of 6 allows both, and either may be better.`,
    route: (n: bigint) => (n > LARGEST_TRIED ? undefined : elseIfRoute(Number(n), divisors)),
  })),
];

export function greedyRoute(n: bigint, divisors: number[]): bigint[] {
  const route = [n];
  while (successors(n).length > 0) {
    const divisor = divisors.map(BigInt).find((candidate) => n % candidate === 0n);
    n = divisor ? n / divisor : n - 1n;
    route.push(n);
  }
  return route;
}

function elseIfRoute(n: number, divisors: number[]): bigint[] {
  const steps = new Uint8Array(n + 1);
  const next = (k: number): number => {
    const divisor = divisors.find((candidate) => k % candidate === 0);
    return divisor && steps[k / divisor] <= steps[k - 1] ? k / divisor : k - 1;
  };
  for (let k = 2; k <= n; k++) steps[k] = 1 + steps[next(k)];
  const route = [n];
  while (n > 1) route.push((n = next(n)));
  return route.map(BigInt);
}

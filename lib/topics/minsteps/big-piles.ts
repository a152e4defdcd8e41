/** The piles one move away, in the order that ties are broken: halve, third, subtract. */
export function successors(pile: bigint): bigint[] {
  if (pile <= 1n) return [];
  const divisors = [2n, 3n].filter((divisor) => pile % divisor === 0n);
  return [...divisors.map((divisor) => pile / divisor), pile - 1n];
}

/** A shortest route from n down to 1, for a pile of any size. */
export function shortestRoute(n: bigint): bigint[] {
  const stepsFrom = stepCounter();
  const route = [n];
  for (let pile = n; pile > 1n; route.push(pile)) {
    const left = stepsFrom(pile) - 1;
    pile = successors(pile).find((next) => stepsFrom(next) === left)!;
  }
  return route;
}

/**
 * Subtracting only ever serves to reach the next multiple of 2 or 3. So each call divides the
 * pile, and with a memo only O(log² n) piles are ever looked at.
 */
export function stepCounter(): (pile: bigint) => number {
  const known = new Map<bigint, number>([
    [1n, 0],
    [2n, 1],
  ]);
  return function stepsFrom(pile: bigint): number {
    let steps = known.get(pile);
    if (steps === undefined) {
      const byHalving = Number(pile % 2n) + 1 + stepsFrom(pile / 2n);
      const byThirding = Number(pile % 3n) + 1 + stepsFrom(pile / 3n);
      steps = Math.min(byHalving, byThirding);
      known.set(pile, steps);
    }
    return steps;
  };
}

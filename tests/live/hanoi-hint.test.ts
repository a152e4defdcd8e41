import { expect, it } from "vitest";
import { planFrom } from "../../lib/topics/hanoi/browser/plan.js";

it("hints at a shortest way home from every position of five discs", () => {
  const moved = (towers, from, to) => {
    const disc = towers[from].at(-1);
    if (from === to || !disc || towers[to].at(-1) < disc) return undefined;
    return towers.map((pile, i) =>
      i === from ? pile.slice(0, -1) : i === to ? [...pile, disc] : pile,
    );
  };
  // A breadth-first search from the goal: a Map's loop also visits what is added during it.
  const distances = new Map([[JSON.stringify([[], [5, 4, 3, 2, 1], []]), 0]]);
  for (const [position, distance] of distances) {
    for (let move = 0; move < 9; move++) {
      const next = JSON.stringify(moved(JSON.parse(position), Math.floor(move / 3), move % 3));
      if (next && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  expect(distances.size).toBe(3 ** 5);
  for (const [position, distance] of distances) {
    const towers = JSON.parse(position);
    const plan = planFrom(towers, 1);
    expect(plan?.movesLeft ?? 0).toBe(distance);
    if (!plan) continue;
    const { disc, from, to } = plan.next;
    expect(towers[from].at(-1)).toBe(disc);
    expect(distances.get(JSON.stringify(moved(towers, from, to)))).toBe(distance - 1);
  }
});

import { grid, listing, paragraph } from "../../document/model.js";
import { grouped } from "../../document/wording.js";
import type { Part } from "../topic.js";
import { countCalls } from "./solve.js";

export const parts: Record<string, () => Part> = {
  recSolution: () => ({
    title: "Plain recursion",
    blocks: [
      paragraph(
        "A pile of one needs no move. From any other, try every legal move and keep the best.",
      ),
      listing(`function recSolution(n: number): number {
  if (n === 1) return 0;
  let best = recSolution(n - 1);
  if (n % 2 === 0) best = Math.min(best, recSolution(n / 2));
  if (n % 3 === 0) best = Math.min(best, recSolution(n / 3));
  return 1 + best;
}`),
      paragraph(
        "It solves the same piles again and again. Its calls grow faster than any polynomial in " +
          "n, though not exponentially:",
      ),
      grid(
        ["n", "Calls"],
        [10, 100, 1000].map((n) => [grouped(n), grouped(countCalls(n))]),
      ),
    ],
  }),

  dpSolution: () => ({
    title: "Dynamic programming",
    blocks: [
      paragraph(
        "Fill an array upward from 1. Every move leads to a smaller pile, whose entry is already " +
          "there, so each pile is solved once: O(n) time and O(n) space.",
      ),
      listing(`function stepsTable(n: number): number[] {
  const steps = [0, 0];
  for (let k = 2; k <= n; k++) {
    steps[k] = 1 + steps[k - 1];
    if (k % 2 === 0) steps[k] = Math.min(steps[k], 1 + steps[k / 2]);
    if (k % 3 === 0) steps[k] = Math.min(steps[k], 1 + steps[k / 3]);
  }
  return steps;
}

function dpSolution(n: number): number {
  return stepsTable(n)[n];
}`),
    ],
  }),

  getMoves: () => ({
    title: "The route",
    blocks: [
      paragraph(
        "Walk back through the array of dpSolution, always to a pile whose entry is one less. " +
          "Where moves tie, any of them will do; this takes the first of halving, thirding and subtracting.",
      ),
      listing(`function getMoves(n: number): string {
  const steps = stepsTable(n);
  const route = [n];
  while (n > 1) {
    if (n % 2 === 0 && steps[n / 2] === steps[n] - 1) n /= 2;
    else if (n % 3 === 0 && steps[n / 3] === steps[n] - 1) n /= 3;
    else n -= 1;
    route.push(n);
  }
  return route.join(" --> ");
}`),
    ],
  }),
};

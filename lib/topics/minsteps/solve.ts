import { grouped } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { requireWhole } from "../../input/whole-number.js";
import { shortestRoute } from "./big-piles.js";

export const LARGEST_PILE = 10n ** 100n;
const LARGEST_ARRAY = 100_000_000;
const MOST_CALLS = 2_000_000_000;
/** Counting the calls for a larger pile would itself take a noticeable time. */
const LARGEST_COUNTED = 100_000;

/** The fewest moves from a pile of n tokens to one, where a move is −1, ÷2 or ÷3. */
export class MinSteps {
  private readonly n: number | bigint;

  constructor(n: number | bigint) {
    requireWhole("The pile size", n, 1, LARGEST_PILE);
    this.n = n;
  }

  /** By plain recursion, with no memo. Refuses a pile that needs over 2 billion calls. */
  recSolution(): number {
    const calls = countCalls(Math.min(Number(this.n), LARGEST_COUNTED));
    if (calls > MOST_CALLS) {
      const needed = `${this.n > LARGEST_COUNTED ? "more than " : ""}${grouped(calls)}`;
      throw new InputError(
        `Plain recursion on ${this.n} would make ${needed} calls, past the limit of ` +
          `${grouped(MOST_CALLS)}. Use dpSolution() or getMoves().`,
      );
    }
    return recursiveSteps(Number(this.n));
  }

  /** By filling an array upward from 1. */
  dpSolution(): number {
    requireWhole("For the array method, the pile size", this.n, 1, LARGEST_ARRAY);
    return stepsTable(Number(this.n))[Number(this.n)];
  }

  /** A shortest route, such as `7 --> 6 --> 3 --> 1`. */
  getMoves(): string {
    return shortestRoute(BigInt(this.n)).join(" --> ");
  }
}

function recursiveSteps(n: number): number {
  if (n === 1) return 0;
  let best = recursiveSteps(n - 1);
  if (n % 2 === 0) best = Math.min(best, recursiveSteps(n / 2));
  if (n % 3 === 0) best = Math.min(best, recursiveSteps(n / 3));
  return 1 + best;
}

/** steps[k] for every k up to n. No entry comes near 255, so each takes one byte. */
export function stepsTable(n: number): Uint8Array {
  const steps = new Uint8Array(n + 1);
  for (let k = 2; k <= n; k++) {
    let best = steps[k - 1];
    if (k % 2 === 0) best = Math.min(best, steps[k >> 1]);
    if (k % 3 === 0) best = Math.min(best, steps[(k / 3) | 0]);
    steps[k] = 1 + best;
  }
  return steps;
}

/** How many calls the plain recursion makes, found without making them. */
export function countCalls(n: number): bigint {
  const calls = [0n, 1n];
  for (let k = 2; k <= n; k++) {
    calls[k] = 1n + calls[k - 1];
    if (k % 2 === 0) calls[k] += calls[k / 2];
    if (k % 3 === 0) calls[k] += calls[k / 3];
  }
  return calls[n];
}

import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { tracePops, type PopTrace } from "./solve.js";

/** Two of every four are impossible, and are blocked only after half has been printed. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    for (const possible of random.shuffled([true, true, false, false])) {
      const n = random.integer(7, 10);
      const { pops, operations, blocked } = printout(random, n, possible);
      const steps = operations.map(({ op, value }) => `${op} ${value}`);
      const lines = steps.map((step, i) => (i > 0 && i % 8 === 0 ? `\n${step}` : ` ${step}`));
      yield {
        prompt: `The values 0 to ${n - 1} are pushed in order, with pops mixed in. Can the pops print ${pops.join(" ")}? Show how, or say what blocks it.`,
        input: pops.join(" "),
        size: n,
        key: blocked
          ? `impossible: ${blocked.top} lies on ${blocked.wanted}`
          : `possible:${lines.join(",")}`,
      };
    }
  }
}

export function printout(random: Random, n: number, possible: boolean): PopTrace {
  for (;;) {
    const pops = possibleOrder(random, n);
    if (!possible) {
      const [i, j] = [random.integer(0, n - 1), random.integer(0, n - 1)];
      [pops[i], pops[j]] = [pops[j], pops[i]];
    }
    const trace = tracePops(pops);
    const printed = trace.operations.filter(({ op }) => op === "pop").length;
    const falls = pops.filter((value, i) => value < pops[i - 1]).length;
    const isMixed = falls >= 2 && falls <= n - 3;
    if (trace.possible === possible && printed >= n / 2 && isMixed) return trace;
  }
}

function possibleOrder(random: Random, n: number): number[] {
  const [stack, pops]: number[][] = [[], []];
  for (let next = 0; pops.length < n;) {
    if (next < n && (stack.length === 0 || random.integer(1, 5) <= 3)) stack.push(next++);
    else pops.push(stack.pop()!);
  }
  return pops;
}

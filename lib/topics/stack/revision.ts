import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { tracePops, type PopTrace } from "./solve.js";

const [rules, method] = ["The question", "There is never a choice"];

export const revision: Revision = {
  notebook: "03-stack-sequences",
  kinds: {
    stack: {
      label: "Telling whether a printout is possible",
      heading: method,
      questions: practice,
      asksWhy: true,
    },
    "stack-capacity": {
      label: "Finding the least capacity",
      heading: method,
      questions: capacities,
    },
    "stack-choices": {
      label: "Picking the impossible printout",
      heading: method,
      questions: choices,
    },
  },
  mistakes: {
    "only-full-reversal": { label: "Pushing everything before the first pop", heading: rules },
    "pushes-reordered": { label: "Changing the order of the pushes", heading: rules },
    "popped-buried-value": { label: "Popping a buried value", heading: method },
  },
};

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

function printout(random: Random, n: number, possible: boolean): PopTrace {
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

const SETTING = "The values 0 to 7 are pushed in order, with pops mixed in.";

function* capacities(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const { pops, depth } = printout(random, 8, true);
    if (depth < 3) continue;
    yield {
      prompt: `${SETTING} The pops print ${pops.join(" ")}. What is the least capacity that the stack can have?`,
      answerForm: "Write one number.",
      input: pops.join(" "),
      options: { ask: "capacity" },
      key: String(depth),
    };
  }
}

function* choices(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const arePossible = random.shuffled([true, true, true, false]);
    const orders = arePossible.map((possible) => printout(random, 8, possible).pops.join(" "));
    if (new Set(orders).size < orders.length) continue;
    const input = orders.map((order, i) => `${"ABCD"[i]}) ${order}`).join("\n");
    yield {
      prompt: `${SETTING} Which printout is impossible?\n${input}`,
      answerForm: "Write its letter.",
      input,
      key: "ABCD"[arePossible.indexOf(false)],
    };
  }
}

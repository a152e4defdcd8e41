import { range } from "../../marking/judge.js";
import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { greedyEntries, smallerPiles } from "./ask-array.js";
import { shortestRoute } from "./big-piles.js";
import { greedyRoute } from "./mistakes.js";
import { countCalls, stepsTable } from "./solve.js";

const [rules, greedy] = ["The question", "Where greedy fails"];
const [recursion, repeats] = ["Part 1: recSolution", "The same work, again and again"];

export const revision: Revision = {
  notebook: "01-minimum-steps",
  kinds: {
    minsteps: { label: "Finding a shortest route", heading: greedy, questions: practice },
    "minsteps-array": {
      label: "Filling the array",
      heading: "Part 2: dpSolution",
      questions: arrays,
    },
    "minsteps-cost": { label: "Counting recursive calls", heading: repeats, questions: costs },
  },
  mistakes: {
    greedy: { label: "Dividing whenever you can", heading: greedy },
    "else-if": { label: "Trying only one of the two divisions", heading: recursion },
    "base-case-one": { label: "Counting a move for a pile of one", heading: recursion },
    "past-one": { label: "Going on past one token", heading: rules },
    "illegal-move": { label: "Making a move that is not allowed", heading: rules },
    "repeats-not-counted": { label: "Forgetting that calls repeat", heading: repeats },
  },
};

/** Piles small enough for paper, where dividing whenever possible gives a longer route. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const n = BigInt(random.integer(11, 200));
    const route = shortestRoute(n);
    if (greedyRoute(n, [3, 2]).length === route.length) continue;
    yield {
      prompt: `Find a shortest route from ${n} down to 1. A move subtracts 1, or divides exactly by 2 or by 3.`,
      input: String(n),
      key: route.join(" --> "),
    };
  }
}

/** Six entries from the middle, since the start is always the same. Greedy gets one wrong. */
function* arrays(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const from = random.integer(21, 150);
    const piles = range(from, from + 5);
    const steps = stepsTable(from + 5);
    const entries = piles.map((k) => steps[k]);
    if (String(greedyEntries(piles)) === String(entries)) continue;
    const earlier = piles.flatMap(smallerPiles).filter((k) => k < from);
    const known = earlier.sort((a, b) => a - b).map((k) => `steps[${k}] = ${steps[k]}`);
    yield {
      prompt: `steps[k] is the fewest moves from k down to 1, where a move subtracts 1, or divides exactly by 2 or by 3. The array already holds:\n${known.join(", ")}\nFill in steps[${from}] to steps[${from + 5}].`,
      input: String(from + 5),
      options: { ask: "array", from: String(from) },
      key: entries.join(" "),
    };
  }
}

function* costs(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const n = random.pick([8, 9, 11, 12, 13, 14, 15, 16]);
    yield {
      prompt: `steps(n) returns 0 when n is 1. Otherwise it calls itself on n − 1, on n / 2 if that is whole, and on n / 3 if that is whole. It has no memo. How many calls does steps(${n}) make, counting the first?`,
      input: String(n),
      options: { ask: "cost" },
      key: String(countCalls(n)),
    };
  }
}

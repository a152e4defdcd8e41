import type { Random } from "../../measure/random.js";
import { callName } from "../results.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { stackLines, stacksAtEnd } from "./ask-stacks.js";
import { withValues } from "./runs.js";
import { traceOperations, type QueueOperation } from "./trace.js";

const [rules, pour, cost] = ["The question", "Two reversals make a queue", "What does it cost?"];

export const revision: Revision = {
  notebook: "04-queue-from-stacks",
  kinds: {
    queue: { label: "What a queue returns", heading: rules, questions: practice },
    "queue-stacks": { label: "Following the two stacks", heading: pour, questions: stacks },
    "queue-cost": { label: "Counting a queue's cost", heading: cost, questions: costs },
  },
  mistakes: {
    "last-in-first-out": { label: "Serving the newest value first", heading: rules },
    "peek-removes": { label: "Letting peek remove the value", heading: rules },
    "refilled-too-early": {
      label: "Pouring before the out stack is empty",
      heading: "When to pour",
    },
    "empty-checks-one-stack": { label: "Looking at one stack for empty", heading: pour },
    "stale-front": { label: "Remembering a front that has changed", heading: pour },
    "pour-not-reversed": { label: "Pouring without reversing", heading: pour },
    "pour-not-counted": { label: "Leaving the pours out of the cost", heading: cost },
  },
};

/** Each run pushes while older values wait in the out stack, where most mistakes show. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const values = random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]);
    const kinds: QueueOperation["op"][] = [
      ...Array<"push">(random.integer(2, 3)).fill("push"),
      "pop",
      ...random.shuffled(["push", "empty"] as const),
      ...random.shuffled(["peek", "pop", "push"] as const),
      ...random.shuffled(["pop", "peek"] as const),
      "pop",
      "empty",
    ];
    const operations = withValues(kinds, () => values.pop()!);
    const input = operations.map(callName).join(", ");
    const results = traceOperations(operations).steps.flatMap(({ result }) => result ?? []);
    yield {
      prompt: `A queue starts empty. What does each pop, peek and empty return? ${input}.`,
      input,
      key: results.join(", "),
    };
  }
}

const SETTING =
  "A queue is made of two stacks. A push goes onto the in stack. A pop or peek uses the out " +
  "stack, after pouring the in stack into it if it is empty.";

/** Both stacks end with two values or more, so that each has an order to get right. */
function* stacks(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const [operations, input] = run(random);
    const both = stacksAtEnd(operations);
    if (both.some((values) => values.length < 2)) continue;
    yield {
      prompt: `${SETTING} Write both stacks, bottom first, after:\n${input}`,
      input,
      options: { ask: "stacks" },
      key: stackLines(both).join("\n"),
    };
  }
}

function* costs(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const [operations, input] = run(random);
    yield {
      prompt: `${SETTING} How many pushes, pops and peeks are made on the two stacks, in all, by these operations?\n${input}`,
      input,
      options: { ask: "cost" },
      key: String(traceOperations(operations).cost),
    };
  }
}

/** Twelve operations, which never find the queue empty. */
function run(random: Random): [QueueOperation[], string] {
  const values = random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]);
  const kinds = [
    ...(["push", "push"] as const),
    ...random.shuffled(["push", "pop"] as const),
    ...random.shuffled(["push", "push", "pop", "peek"] as const),
    ...random.shuffled(["push", "push", "push", "pop"] as const),
  ];
  const operations = withValues(kinds, () => values.pop()!);
  return [operations, operations.map(callName).join(", ")];
}

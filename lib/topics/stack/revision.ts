import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { practice, printout } from "./practice.js";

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

import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
import { practice } from "./practice.js";
import { traceRadix } from "./solve.js";

const [rules, why] = ["The question", "Why it works"];
const stability = "What goes wrong without stability";

export const revision: Revision = {
  notebook: "05-radix-sort",
  kinds: {
    radix: { label: "Tracing a radix sort", heading: rules, questions: practice },
    "radix-pass": { label: "The order after one pass", heading: why, questions: passes },
  },
  mistakes: {
    "buckets-reversed": { label: "Emptying buckets from the back", heading: stability },
    "buckets-sorted": { label: "Sorting inside the buckets", heading: why },
    "most-significant-first": { label: "Starting from the first digit", heading: why },
    "padded-on-the-right": { label: "Padding short numbers on the right", heading: rules },
    "restarted-each-pass": { label: "Dealing from the input again", heading: why },
    "value-lost": { label: "Losing a value", heading: rules },
    "pass-left-out": { label: "Leaving out a pass", heading: rules },
  },
};

/** The second pass of three, where a tie in the tens is settled by the pass before. */
function* passes(random: Random): Generator<PracticeQuestion> {
  for (const { input } of practice(random)) {
    const values = input.split(" ").map(Number);
    const { buckets, order } = traceRadix(values).passes[1];
    const tied = buckets.map((bucket) => bucket.values);
    const asTyped = tied.flatMap((held) => values.filter((value) => held.includes(value)));
    if (String(asTyped) === String(order)) continue;
    yield {
      prompt: `LSD radix sort is run on ${values.join(", ")}. Write the order after pass 2.`,
      answerForm: "Write the values in order, on one line.",
      input,
      options: { pass: "2" },
      key: order.join(" "),
    };
  }
}

import type { Random } from "../../measure/random.js";
import type { Revision } from "../revision.js";
import type { PracticeQuestion } from "../topic.js";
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

/** Numbers of every length, with ties that come out wrong if a bucket is reversed or sorted. */
export function* practice(random: Random): Generator<PracticeQuestion> {
  for (;;) {
    const endings = random.shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9]).slice(0, 4);
    const values = random.shuffled([1, 2, 2, 3, 3, 3, 3, 3]).map((length) => {
      const tens = length === 1 ? 0 : random.integer(10 ** (length - 2), 10 ** (length - 1) - 1);
      return 10 * tens + random.pick(endings);
    });
    const hasFallingTie = values.some((value, i) =>
      values.slice(i + 1).some((later) => later < value && later % 10 === value % 10),
    );
    if (new Set(values).size < values.length || !hasFallingTie) continue;
    const { passes } = traceRadix(values);
    yield {
      prompt: `Sort by LSD radix sort, and write the order after each pass: ${values.join(", ")}.`,
      input: values.join(" "),
      key: passes.map(({ order }, i) => `Pass ${i + 1}: ${order.join(" ")}`).join("\n"),
    };
  }
}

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

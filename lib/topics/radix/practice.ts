import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { traceRadix } from "./solve.js";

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

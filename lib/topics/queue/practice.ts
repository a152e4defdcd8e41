import type { Random } from "../../measure/random.js";
import type { PracticeQuestion } from "../topic.js";
import { operationName, traceOperations, type QueueOperation } from "./trace.js";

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
    const operations = kinds.map((op): QueueOperation =>
      op === "push" ? { op, value: values.pop()! } : { op },
    );
    const input = operations.map(operationName).join(", ");
    const results = traceOperations(operations).steps.flatMap(({ result }) => result ?? []);
    yield {
      prompt: `A queue starts empty. What does each pop, peek and empty return? ${input}.`,
      input,
      key: results.join(", "),
    };
  }
}

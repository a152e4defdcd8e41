// The written answers as notebooks call them: with a list, or with text as the commands take it.
import type { Answer } from "../document/model.js";
import { readSequence } from "../input/sequence.js";
import type { Value } from "../input/value.js";
import { explainQueue } from "../topics/queue/explain.js";
import { readOperations } from "../topics/queue/read.js";
import { traceOperations, type QueueStep } from "../topics/queue/trace.js";
import { explainRadix } from "../topics/radix/explain.js";
import { explainPops } from "../topics/stack/explain.js";
import { readPops } from "../topics/stack/read.js";
import { withNotes } from "../topics/topic.js";

/** Can a stack print `pops`? By default the pushes are the same values in ascending order. */
export function stackAnswer(
  pops: string | ArrayLike<Value>,
  options: { pushes?: string | ArrayLike<Value> } = {},
): Answer {
  const { question, notes } = readPops(pops, options.pushes);
  return withNotes(explainPops(question.pops, question.pushes), notes);
}

/** The trace of an LSD radix sort of whole numbers or of words. */
export function radixAnswer(
  values: string | ArrayLike<Value>,
  options: { base?: number } = {},
): Answer {
  const read = typeof values === "string" ? readSequence(values) : { values, notes: [] };
  return withNotes(explainRadix(read.values, options.base), read.notes);
}

/** Both stacks through a run such as `"push 1, push 2, peek, pop, empty"`. */
export function queueAnswer(operations: string): Answer {
  const { question, notes } = readOperations(String(operations));
  return withNotes(explainQueue(question), notes);
}

/** The result and the cost of each operation in a run. */
export function traceQueue(
  operations: string,
): Pick<QueueStep, "op" | "value" | "result" | "cost">[] {
  const { steps } = traceOperations(readOperations(String(operations)).question);
  return steps.map(({ op, value, result, cost }) => ({ op, value, result, cost }));
}

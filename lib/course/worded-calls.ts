// The library's calls that take a question as text, which may come with its wording.
import type { Answer, Steps } from "../document/model.js";
import { insist } from "../errors.js";
import type { Value } from "../input/value.js";
import { explainQueue } from "../topics/queue/explain.js";
import { pictures } from "../topics/queue/picture.js";
import { readOperations } from "../topics/queue/read.js";
import { traceOperations, type QueueStep } from "../topics/queue/trace.js";
import { explainRadix } from "../topics/radix/explain.js";
import { radixOptions, readRadix, type RadixOptions } from "../topics/radix/read.js";
import { explainStack } from "../topics/stack/answer.js";
import { stackOptions, readStack, type Listed, type StackOptions } from "../topics/stack/read.js";
import { withNotes } from "../topics/topic.js";
import { asBare } from "./wording.js";

/**
 * Can a stack print `pops`? By default the pushes are the same values in ascending order. Text
 * may also hold lettered choices, or operations whose printout is wanted.
 */
export function stackAnswer(pops: Listed, options: StackOptions = {}): Answer {
  insist(
    Object(options) === options,
    "stackAnswer's options are an object, such as { capacity: 3 }.",
  );
  const bare = asBare("stack", pops, { ...options, run: options.run || undefined });
  const { question, notes } = readStack(bare.input, filledIn(options, stackOptions(bare.options)));
  return withNotes(explainStack(question), [...bare.notes, ...notes]);
}

/** The trace of a radix sort of whole numbers or of words, least significant digit first by default. */
export function radixAnswer(values: string | ArrayLike<Value>, options: RadixOptions = {}): Answer {
  insist(Object(options) === options, "radixAnswer's options are an object, such as { base: 2 }.");
  const bare = asBare("radix", values, { ...options, "input-base": options.inputBase });
  const { question, notes } = readRadix(bare.input, filledIn(options, radixOptions(bare.options)));
  return withNotes(explainRadix(question), [...bare.notes, ...notes]);
}

/** Both stacks through a run such as `"push 1, push 2, peek, pop, empty"`. */
export function queueAnswer(operations: string): Answer {
  const bare = asBare("queue", String(operations));
  const { question, notes } = readOperations(bare.input);
  return withNotes(explainQueue(question), [...bare.notes, ...notes]);
}

/** The result and the cost of each operation in a run. */
export function traceQueue(operations: string): Omit<QueueStep, "inSize" | "outSize" | "served">[] {
  const { question } = readOperations(asBare("queue", String(operations)).input);
  const { steps } = traceOperations(question);
  return steps.map(({ op, value, result, cost }) => ({ op, value, result, cost }));
}

export function drawQueue(operations: string): Steps {
  return pictures.queue(asBare("queue", String(operations)).input);
}

function filledIn<Options extends object>(given: Options, stated: Options): Options {
  return { ...given, ...Object.fromEntries(Object.entries(stated).filter(([, value]) => value)) };
}

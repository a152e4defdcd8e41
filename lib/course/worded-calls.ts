// The library's calls that take a question as text, which may come with its wording.
import type { Answer, Steps } from "../document/model.js";
import { insist } from "../errors.js";
import type { Value } from "../input/value.js";
import * as queue from "../topics/queue/explain.js";
import { pictures } from "../topics/queue/picture.js";
import * as radix from "../topics/radix/explain.js";
import { radixOptions, type RadixOptions } from "../topics/radix/read.js";
import * as stack from "../topics/stack/answer.js";
import { stackOptions, type Listed, type StackOptions } from "../topics/stack/read.js";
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
  if (typeof pops !== "string") return stack.stackAnswer(pops, options);
  const bare = asBare("stack", pops, { ...options, run: options.run || undefined });
  const settled = filledIn(options, stackOptions(bare.options));
  return withNotes(stack.stackAnswer(bare.input, settled), bare.notes);
}

/** The trace of a radix sort of whole numbers or of words, least significant digit first by default. */
export function radixAnswer(values: string | ArrayLike<Value>, options: RadixOptions = {}): Answer {
  insist(Object(options) === options, "radixAnswer's options are an object, such as { base: 2 }.");
  if (typeof values !== "string") return radix.radixAnswer(values, options);
  const bare = asBare("radix", values, { ...options, "input-base": options.inputBase });
  const settled = filledIn(options, radixOptions(bare.options));
  return withNotes(radix.radixAnswer(bare.input, settled), bare.notes);
}

/** Both stacks through a run such as `"push 1, push 2, peek, pop, empty"`. */
export function queueAnswer(operations: string): Answer {
  const { input, notes } = asBare("queue", String(operations));
  return withNotes(queue.queueAnswer(input), notes);
}

/** The result and the cost of each operation in a run. */
export function traceQueue(operations: string): ReturnType<typeof queue.traceQueue> {
  return queue.traceQueue(asBare("queue", String(operations)).input);
}

export function drawQueue(operations: string): Steps {
  return pictures.queue(asBare("queue", String(operations)).input);
}

function filledIn<Options extends object>(given: Options, stated: Options): Options {
  return { ...given, ...Object.fromEntries(Object.entries(stated).filter(([, value]) => value)) };
}

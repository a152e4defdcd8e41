import { InputError } from "../../errors.js";
import type { Value } from "../../input/value.js";
import { Stack } from "../stack.js";
import { MyQueue } from "./solve.js";

export type QueueOperation = { op: "push"; value: Value } | { op: "pop" | "peek" | "empty" };

export interface QueueStep {
  op: QueueOperation["op"];
  value?: Value;
  result?: Value | boolean;
  /** Pushes, pops and peeks on the two stacks. */
  cost: number;
  /** How many values each stack holds afterwards, and how many have left the queue. */
  inSize: number;
  outSize: number;
  served: number;
}

export interface QueueTrace {
  steps: QueueStep[];
  pushed: Value[];
  cost: number;
}

export function traceOperations(operations: readonly QueueOperation[]): QueueTrace {
  const [inbox, outbox] = [new Stack<Value>(), new Stack<Value>()];
  const queue = new MyQueue(inbox, outbox);
  const pushed: Value[] = [];
  const steps = operations.map((operation, i): QueueStep => {
    const { op } = operation;
    const needsFront = op === "pop" || op === "peek";
    if (needsFront && queue.empty()) {
      throw new InputError(`Operation ${i + 1} is a ${op}, but the queue is empty by then.`);
    }
    // Asking a stack's size is free, and each value poured is a pop and a push.
    const poured = needsFront && outbox.isEmpty() ? inbox.size() : 0;
    const cost = op === "empty" ? 0 : 1 + 2 * poured;
    const value = op === "push" ? operation.value : undefined;
    if (value !== undefined) pushed.push(value);
    const result = (op === "push" ? queue.push(value!) : queue[op]()) as QueueStep["result"];
    const [inSize, outSize] = [inbox.size(), outbox.size()];
    const served = pushed.length - inSize - outSize;
    return { op, value, result, cost, inSize, outSize, served };
  });
  return { steps, pushed, cost: steps.reduce((sum, step) => sum + step.cost, 0) };
}

/** Both stacks after a step, bottom first. A copy at every step would take quadratic space. */
export function stacksAfter({ pushed }: QueueTrace, step: QueueStep): [Value[], Value[]] {
  const split = step.served + step.outSize;
  return [pushed.slice(split, split + step.inSize), pushed.slice(step.served, split).reverse()];
}

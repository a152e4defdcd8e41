import { InputError } from "../../errors.js";
import type { Value } from "../../input/value.js";
import { CountingStack, type Meter } from "./counting.js";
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
}

export function traceOperations(operations: readonly QueueOperation[]): QueueTrace {
  const meter: Meter = { cost: 0 };
  const [inbox, outbox] = [new CountingStack<Value>(meter), new CountingStack<Value>(meter)];
  const queue = new MyQueue(inbox, outbox);
  const pushed: Value[] = [];
  const steps = operations.map((operation, i): QueueStep => {
    const { op } = operation;
    if ((op === "pop" || op === "peek") && queue.empty()) {
      throw new InputError(`Operation ${i + 1} is a ${op}, but the queue is empty by then.`);
    }
    meter.cost = 0;
    const value = op === "push" ? operation.value : undefined;
    if (value !== undefined) pushed.push(value);
    const result = (op === "push" ? queue.push(value!) : queue[op]()) as QueueStep["result"];
    const [inSize, outSize] = [inbox.size(), outbox.size()];
    const served = pushed.length - inSize - outSize;
    return { op, value, result, cost: meter.cost, inSize, outSize, served };
  });
  return { steps, pushed };
}

/** Both stacks after a step, bottom first. A copy at every step would take quadratic space. */
export function stacksAfter({ pushed }: QueueTrace, step: QueueStep): [Value[], Value[]] {
  const split = step.served + step.outSize;
  return [pushed.slice(split, split + step.inSize), pushed.slice(step.served, split).reverse()];
}

export function operationName({ op, value }: { op: string; value?: Value }): string {
  return op === "push" ? `push ${value}` : op;
}

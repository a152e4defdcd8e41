import type { Mistake } from "../../marking/marking.js";
import type { Value } from "../../input/value.js";
import type { QueueOperation } from "./trace.js";

export interface Queue {
  push(x: Value): unknown;
  pop(): unknown;
  peek(): unknown;
  empty(): unknown;
}

export interface FaultyQueue extends Mistake {
  make(): TwoArrays;
}

/** A correct queue that never throws. Each faulty one overrides a part of it. */
export class TwoArrays implements Queue {
  inbox: Value[] = [];
  outbox: Value[] = [];
  front?: Value;

  push(x: Value): void {
    this.inbox.push(x);
  }
  pop(): unknown {
    return this.source().pop();
  }
  peek(): unknown {
    return this.source().at(-1);
  }
  empty(): boolean {
    return this.inbox.length + this.outbox.length === 0;
  }
  source(): Value[] {
    if (this.outbox.length === 0) this.pour();
    return this.outbox;
  }
  pour(): void {
    while (this.inbox.length > 0) this.outbox.push(this.inbox.pop()!);
  }
}

export const faultyQueues: FaultyQueue[] = [
  ...faulty(
    "last-in-first-out",
    "It looks as if you serve the newest value, as a stack does. A queue serves the oldest.",
    (queue) => ({ source: () => queue.inbox }),
  ),
  ...faulty(
    "peek-removes",
    "It looks as if your peek removes the value. It should leave it at the front.",
    (queue) => ({ peek: () => queue.pop() }),
  ),
  ...faulty(
    "refilled-too-early",
    "It looks as if you refill the out stack while it still holds values, which buries the older ones.",
    (queue) => ({ source: () => (queue.pour(), queue.outbox) }),
  ),
  ...faulty(
    "empty-checks-one-stack",
    "It looks as if empty looks at only one of the stacks. Values may be waiting in either.",
    (queue) => ({ empty: () => queue.inbox.length === 0 }),
    (queue) => ({ empty: () => queue.outbox.length === 0 }),
  ),
  ...faulty(
    "stale-front",
    "It looks as if peek returns a remembered front value that has gone out of date.",
    (queue) => rememberingFront(queue, () => queue.inbox.length === 0),
    (queue) => rememberingFront(queue, () => queue.empty()),
    (queue) => ({
      ...rememberingFront(queue, () => queue.inbox.length === 0),
      pop: () => [queue.source().pop(), (queue.front = queue.outbox.at(-1) ?? queue.inbox[0])][0],
    }),
  ),
];

/** What a queue returns for each operation that is not a push. */
export function resultsOf(queue: Queue, operations: readonly QueueOperation[]): unknown[] {
  return operations.flatMap((operation) =>
    operation.op === "push" ? (queue.push(operation.value), []) : [queue[operation.op]()],
  );
}

function faulty(
  name: string,
  advice: string,
  ...variants: ((queue: TwoArrays) => Partial<TwoArrays>)[]
): FaultyQueue[] {
  return variants.map((variant) => ({
    name,
    advice,
    make() {
      const queue = new TwoArrays();
      return Object.assign(queue, variant(queue));
    },
  }));
}

function rememberingFront(queue: TwoArrays, isFirst: () => boolean): Partial<TwoArrays> {
  return {
    push(x) {
      if (isFirst()) queue.front = x;
      queue.inbox.push(x);
    },
    peek: () => queue.front,
  };
}

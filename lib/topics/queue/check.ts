import { spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import type { Value } from "../../input/value.js";
import type { Marking } from "../../marking/marking.js";
import type { Form, State } from "../../trace/trace.js";
import { checkResults, formOf, type Run } from "../results.js";
import { faultyQueues, resultsOf, TwoArrays } from "./mistakes.js";
import { traceOperations, type QueueOperation } from "./trace.js";

export function checkQueue(operations: QueueOperation[], written: string): Marking {
  if (operations.every(({ op }) => op === "push")) {
    throw new InputError("There is nothing to mark: these are all pushes, which return nothing.");
  }
  return checkResults(queueRun(operations), written);
}

export function queueForm(operations: QueueOperation[]): Form {
  const lists = {
    queue: ["queue", "contents"],
    in: ["in stack", "input stack", "instack", "inbox", "stack 1", "stack1", "s1", "in"],
    out: ["out stack", "output stack", "outstack", "outbox", "stack 2", "stack2", "s2", "out"],
    soFar: ["popped so far", "dequeued so far"],
    front: ["front value"],
  };
  return formOf(operations, lists, ["size", "cost"]);
}

export function queueRun(operations: QueueOperation[]): Run {
  const trace = traceOperations(operations);
  const { steps, pushed, cost } = trace;
  const held = (column: string, done: number): unknown => {
    const step = steps[done - 1];
    const { served, inSize, outSize } = step;
    const views: Record<string, () => unknown> = {
      queue: () => pushed.slice(served, served + inSize + outSize),
      in: () => pushed.slice(served + outSize, served + outSize + inSize),
      out: () => pushed.slice(served, served + outSize).reverse(),
      soFar: () => pushed.slice(0, served),
      front: () => pushed.slice(served, served + Math.min(1, inSize + outSize)),
      size: () => inSize + outSize,
      cost: () => step.cost,
    };
    return views[column]();
  };
  return {
    form: queueForm(operations),
    steps,
    held,
    own: (right, stated) =>
      stated.queue && !stated.in && !stated.out
        ? { in: stated.queue, out: [] }
        : { in: stated.in ?? right.in, out: stated.out ?? right.out },
    after: (own, call) => after(own, call as QueueOperation),
    contents(done) {
      const waiting = done > 0 ? (held("queue", done) as Value[]) : [];
      return `the queue ${waiting.length > 0 ? `holds ${spaced(waiting, 20)}, oldest first` : "is empty"}`;
    },
    mistakes: faultyQueues.map((one) => ({
      ...one,
      results: () => resultsOf(one.make(), operations),
    })),
    totals: {
      operation: [steps.length, steps.length - pushed.length, cost],
      "stack operation": [cost],
    },
  };
}

function after(own: State, operation: QueueOperation): State | undefined {
  const queue = new TwoArrays();
  [queue.inbox, queue.outbox] = [[...(own.in as Value[])], [...(own.out as Value[])]];
  const [result] = resultsOf(queue, [operation]);
  if (result === undefined && operation.op !== "push") return undefined;
  const waiting = [...queue.outbox.toReversed(), ...queue.inbox];
  return { result, in: queue.inbox, out: queue.outbox, queue: waiting, size: waiting.length };
}

import { spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { diagnosed, type Marking } from "../../marking/marking.js";
import { accounted } from "../../marking/written/accounted.js";
import { agrees, markResults, type TrueRun } from "../../marking/written/mark-results.js";
import { eitherWay, type State, type Views } from "../../marking/written/states.js";
import { twoStacks } from "./grammar.js";
import { faultyQueues, resultsOf } from "./mistakes.js";
import { stacksAfter, traceOperations, type QueueOperation, type QueueTrace } from "./trace.js";

export function checkResults(operations: QueueOperation[], written: string): Marking {
  const trace = traceOperations(operations);
  const { steps, pushed } = trace;
  if (pushed.length === steps.length) {
    throw new InputError("There is nothing to mark: these are all pushes, which return nothing.");
  }
  const cost = steps.reduce((sum, step) => sum + step.cost, 0);
  const truth: TrueRun = {
    ...twoStacks(pushed),
    steps,
    views: (state, done) => viewsOf(trace, state, done),
    totals: {
      operation: [steps.length, steps.length - pushed.length, cost],
      "stack operation": [cost],
    },
    explain(marking, results) {
      const waiting = viewsOf(trace, { held: "queue", label: "" }, marking.step! - 1).forward;
      const state = waiting.length > 0 ? `holds ${spaced(waiting, 20)}, oldest first` : "is empty";
      const method = faultyQueues.find(({ make }) => {
        const theirs = resultsOf(make(), operations);
        return results.every((given, turn) => agrees(given, theirs[turn]));
      });
      return diagnosed(
        { ...marking, message: `${marking.message} Just before it, the queue ${state}.` },
        method,
      );
    },
  };
  return accounted((account) => markResults(truth, written, account));
}

function viewsOf(
  trace: QueueTrace,
  { held, label }: Pick<State, "held" | "label">,
  done: number,
): Views {
  const step = trace.steps[done - 1] ?? { served: 0, inSize: 0, outSize: 0, cost: 0 };
  const [inbox, outbox] = stacksAfter(trace, step);
  const queue = [...outbox.toReversed(), ...inbox];
  const views: Record<string, () => Views> = {
    in: () => eitherWay(inbox, label),
    out: () => eitherWay(outbox, label),
    queue: () => eitherWay(queue, label, "back|rear|tail", "front|head|oldest"),
    dequeued: () => ({
      soFar: trace.pushed.slice(0, step.served),
      all: trace.pushed.slice(0, trace.steps.at(-1)!.served),
    }),
    cost: () => ({ cost: [step.cost] }),
    size: () => ({ size: [queue.length] }),
    front: () => ({ front: queue.slice(0, 1) }),
    any: () => ({
      ...eitherWay(queue),
      inbox,
      outbox,
      inboxDown: inbox.toReversed(),
      outboxDown: outbox.toReversed(),
      both: [...inbox, ...outbox],
    }),
  };
  return views[held ?? "any"]();
}

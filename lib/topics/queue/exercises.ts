import { listing, paragraph } from "../../document/model.js";
import { correct, diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { nameOf } from "../../marking/source.js";
import { isTimeout } from "../../marking/time-limit.js";
import { firstFailure, outputsOf, range, shown, type Exercise } from "../../marking/trials.js";
import type { Stack } from "../stack.js";
import { faultyQueues, resultsOf, type Queue } from "./mistakes.js";
import { costlyRun, everyRun, longRun, type Run } from "./runs.js";
import { MyQueue } from "./solve.js";
import { operationName } from "./trace.js";
import { NotAStackOperation, sealedStack, watchingStacks, type Usage } from "./watched.js";

type QueueClass = new (inbox: Stack<unknown>, outbox: Stack<unknown>) => Queue;

const LONGEST = 7;

export const exercises: Record<string, Exercise> = {
  "queue-class": {
    title: "Queue from stacks: MyQueue",
    takes: "class",
    mark: (Class: QueueClass) =>
      watchingStacks((usage) => {
        const make = (): Queue => new Class(sealedStack(), sealedStack());
        return (
          sharesStorage(make) ??
          wrongResult(make, nameOf(Class, "MyQueue")) ??
          markCost(make, usage)
        );
      }),
  },
};

/** This comes first, because shared storage would spoil every other test. */
function sharesStorage(make: () => Queue): Marking | undefined {
  return firstFailure({
    inputs: [1],
    call: (value) => `The run "push ${value}, pop"`,
    test(value) {
      try {
        const [first, second] = [make(), make()];
        first.push(value);
        second.push(value + 1);
        if (second.pop() !== value) return undefined;
      } catch (error) {
        if (isTimeout(error)) throw error;
        return undefined;
      }
      const message = `I pushed ${value} onto one queue, and it came out of another. Each queue needs stacks of its own: not static, and not declared outside the class.`;
      return wrong(message, { mistake: "shared-storage" });
    },
  });
}

function wrongResult(make: () => Queue, name: string): Marking | undefined {
  const short = range(1, LONGEST).flatMap((length) => everyRun(length, 1));
  const call = (run: Run): string => `The run "${run.map(operationName).join(", ")}"`;
  let failed: Run | undefined;
  const failure = firstFailure({
    // The value 0 catches a test such as `if (this.front)`.
    inputs: [...short, ...everyRun(3, 0), ...range(LONGEST + 1, 80).map(longRun)],
    call,
    test(run) {
      failed = run;
      const right = resultsOf(new MyQueue(), run).at(-1);
      try {
        const given = resultsOf(make(), run).at(-1);
        if (given === right) return undefined;
        const { op } = run[run.length - 1];
        return wrong(
          `${call(run)} goes wrong: the last ${op} gave ${shown(given)}, but should give ${right}.`,
        );
      } catch (error) {
        if (!(error instanceof NotAStackOperation)) throw error;
        const message = `Your queue uses a stack's "${error.message}". It may use only push, pop, peek, size and isEmpty.`;
        return wrong(message, { mistake: "not-a-stack-operation" });
      }
    },
  });
  if (failure?.verdict !== "wrong") return failure;
  const calls = failed!.map((step) => `queue.${step.op}(${step.op === "push" ? step.value : ""});`);
  const replay = [
    `const queue = new ${name}();`,
    ...calls.slice(0, -1),
    `console.log(${calls.at(-1)!.slice(0, -1)});`,
  ];
  const evidence = [
    paragraph("To replay it:"),
    listing(replay.join("\n")),
    ...(failure.evidence ?? []),
  ];
  const marking = { ...failure, step: failed!.length, evidence };
  return diagnosed(marking, failure.mistake ? undefined : mistakeIn(make));
}

/** A faulty queue fits if it gives the same results, wherever it gives any. */
function mistakeIn(make: () => Queue): Mistake | undefined {
  const runs = everyRun(6, 1);
  const theirs = outputsOf(runs, (run) => {
    try {
      return resultsOf(make(), run);
    } catch (error) {
      if (isTimeout(error)) throw error;
      return [undefined];
    }
  }) as unknown[][] | undefined;
  return faultyQueues.find((faulty) =>
    runs.every((run, i) => {
      const results = resultsOf(faulty.make(), run);
      return results.includes(undefined) || String(results) === String(theirs?.[i]);
    }),
  );
}

function markCost(make: () => Queue, usage: Usage): Marking {
  const sizes = [100, 400];
  const averages: number[] = [];
  const failure = firstFailure({
    inputs: [0, 1],
    call: (i) => `A run of ${costlyRun(sizes[i]).length} operations`,
    milliseconds: 2_000,
    test(i) {
      const run = costlyRun(sizes[i]);
      usage.cost = 0;
      usage.surfaced.clear();
      const results = resultsOf(make(), run);
      averages[i] = usage.cost / run.length;
      if (results.every((result) => typeof result === "boolean" || usage.surfaced.has(result)))
        return undefined;
      const message =
        "The results are right, but the values do not come out of a Stack. Keep them in the two stacks.";
      return wrong(message, { mistake: "not-a-stack-operation", partial: true });
    },
  });
  if (failure) return failure;
  const [small, large] = averages.map((average) => average.toFixed(1));
  if (averages[1] < 2 * averages[0]) {
    return correct(
      `Every run of up to ${LONGEST} operations is right, and the cost is amortised constant: on one long run, ${large} stack operations each.`,
    );
  }
  const message =
    `The results are right, but each operation costs ${small} stack operations on average with ${sizes[0]} values ` +
    `waiting, and ${large} with ${sizes[1]}. It looks as if you move every value again and again. Leave them in the out stack.`;
  return wrong(message, { mistake: "moves-everything", partial: true });
}

import { listing, paragraph } from "../../document/model.js";
import { grouped } from "../../document/wording.js";
import type { CodeExercise, Exercise, Judging, Tried } from "../../marking/exercise.js";
import { at, climb, firstFault, range, type Test } from "../../marking/judge.js";
import { correct, diagnosed, partlyRight, wrong, type Marking } from "../../marking/marking.js";
import { shown, type Plain } from "../../marking/plain.js";
import type { Outcome } from "../../marking/run.js";
import { callName } from "../results.js";
import { driveQueue, type QueueTask } from "./drive.js";
import { faultyQueues, resultsOf, type FaultyQueue } from "./mistakes.js";
import { costlyRun, everyRun, fillThenPop, longRun, type Run } from "./runs.js";
import { MyQueue } from "./solve.js";

const SWEPT = 7;
const LONGEST_REPLAY = 80;
const limits = { keep: ["inside"] };
const tasksOf = (runs: Run[], watch?: QueueTask["watch"]): QueueTask[] =>
  runs.map((operations) => ({ operations, watch }));

const test: Test<QueueTask> = (given, { input: { operations }, call }) => {
  const asked = [...operations.keys()].filter((i) => operations[i].op !== "push");
  const right = resultsOf(new MyQueue(), operations);
  const turn = right.findIndex((result, i) => result !== (given as Plain[])[i]);
  if (turn < 0) return undefined;
  const [step, { op }] = [asked[turn] + 1, operations[asked[turn]]];
  const which = step === operations.length ? `the last ${op}` : `operation ${step}, ${op},`;
  const message = `${call} goes wrong: ${which} gave ${shown((given as Plain[])[turn])}, but should give ${right[turn]}.`;
  return wrong(message, { step });
};

const queueClass: CodeExercise<QueueTask> = {
  title: "Queue from stacks: MyQueue",
  takes: "class",
  solvers: ["MyQueue", "traceQueue", "queueAnswer"],
  drive: driveQueue,
  call({ operations }) {
    if (operations.length <= LONGEST_REPLAY)
      return `The run "${operations.map(callName).join(", ")}"`;
    const first = operations.findIndex(({ op }) => op !== "push");
    return `A run of ${grouped(operations.length)} operations that starts by pushing 1 to ${grouped(first)}`;
  },
  *judge() {
    // This comes first, because shared storage would spoil every other run.
    const elsewhere = 77;
    const run = yield { input: { operations: fillThenPop(1, 1), elsewhere } };
    const { outcome } = run;
    if (outcome.kind === "value" && shown(outcome.value) === `[${elsewhere}]`) {
      const message =
        "I pushed a value onto one queue, and it came out of another. Each queue needs stacks of its own: not static, and not declared outside the class.";
      return wrong(message, { mistake: "shared-storage", run });
    }
    // The value 0 catches a test such as `if (this.front)`, and large ones Java's `==` on Integer.
    const runs = [
      ...range(1, SWEPT).flatMap((length) => everyRun(length, 1)),
      ...everyRun(3, 0),
      ...everyRun(3, -1),
      ...everyRun(5, 1_000),
      ...range(SWEPT + 1, LONGEST_REPLAY).map(longRun),
    ];
    const early = yield* firstFault(tasksOf(runs), test, limits);
    if (early) return yield* explained(early);
    const fill = (size: number): QueueTask[] => tasksOf([fillThenPop(size, size)]);
    const { fault } = yield* climb([5, 20, 80, 300, 1_100, 4_000, 12_000], fill, test, limits);
    return fault ? yield* explained(fault) : ((yield* notFromStacks()) ?? (yield* judgeCost()));
  },
};

export const exercises: Record<string, Exercise> = { "queue-class": queueClass };

function* explained(fault: Marking): Judging<QueueTask, Marking> {
  if (fault.verdict !== "wrong") return fault;
  const { input, name, events, language, outcome } = fault.run as Tried<QueueTask>;
  if (events.length > 0) return lookedInside(fault);
  if (fault.step! < input.operations.length) {
    // The run to step through ends with the operation that went wrong.
    const operations = input.operations.slice(0, fault.step);
    fault = { ...fault, run: yield { input: { operations } } };
  }
  if (input.operations.length > LONGEST_REPLAY) return fault;
  const calls = input.operations.map(
    (step) => `queue.${step.op}(${step.op === "push" ? step.value : ""})`,
  );
  const replay = [
    `${language ? name : "const"} queue = new ${name}()`,
    ...calls.slice(0, -1),
    `${language ? "System.out.println" : "console.log"}(${calls.at(-1)});`,
  ];
  const evidence = [
    paragraph("To replay it:"),
    listing(replay.join(";\n")),
    ...(fault.evidence ?? []),
  ];
  const marking = { step: input.operations.length, ...fault, evidence };
  if (fault.mistake) return marking;

  // A faulty queue fits if it gives the same results, wherever it gives any, and fails this run.
  const fits = ({ make }: FaultyQueue, operations: Run, theirs: Outcome): boolean => {
    const results = resultsOf(make(), operations);
    const isSame = theirs.kind === "value" && String(results) === String(theirs.value);
    return isSame || results.includes(undefined);
  };
  let fitting = faultyQueues.filter((queue) => fits(queue, input.operations, outcome));
  for (const operations of everyRun(Math.max(4, Math.min(6, input.operations.length)), 1)) {
    if (fitting.length === 0) break;
    const run = yield { input: { operations } };
    fitting = fitting.filter((queue) => fits(queue, operations, run.outcome));
  }
  return diagnosed(marking, fitting[0]);
}

function lookedInside({ run }: Marking): Marking {
  const { name, place, work } = run!.events[0];
  const message = `Your queue uses "${name}"${at(place)}. It may use only a stack's push, pop, peek, size and isEmpty.`;
  return wrong(message, { mistake: "not-a-stack-operation", line: place?.line, run, moment: work });
}

/** However the values are wrapped, the oldest can come out of stacks only by popping the rest. */
function* notFromStacks(): Judging<QueueTask> {
  const size = 40;
  const isMany = (count: number = 0): boolean => count >= size / 2;
  const operations = fillThenPop(size, 1);
  const { counts, work, isObserved } = yield { input: { operations, watch: "arrays" } };
  if (counts.array) {
    const sealed = tasksOf([...everyRun(5, 1), longRun(LONGEST_REPLAY)], "arrays");
    const fault = yield* firstFault(sealed, test, limits);
    if (fault?.run?.events.length) return { ...lookedInside(fault), partial: true };
  }
  if (isMany(counts.pop)) return undefined;

  const shorter = yield { input: { operations: fillThenPop(size - 1, 0), watch: "arrays" } };
  const movesNothing = isObserved && !isMany(work - shorter.work);
  if (movesNothing || counts.push) {
    const message =
      "The results are right, but the values do not come out of a Stack. Keep them in two stacks, and use only push, pop, peek, size and isEmpty.";
    return partlyRight(message, "not-a-stack-operation");
  }
  const popped = yield { input: { operations, watch: "lines" } };
  const peeking: Run = [...fillThenPop(size, 0), { op: "peek" }];
  const peeked = yield { input: { operations: peeking, watch: "lines" } };
  // A peek that takes a step for each value, and pops none, may be walking down the stack.
  const mayWalk = isMany(peeked.work - shorter.work) && !isMany(peeked.counts.pop);
  if (isMany(popped.counts.pop) && !mayWalk) return undefined;
  const message =
    "The results are right, but the check cannot see where you keep the values, or how they come out, so it is not marked. The rule of stack operations can be checked if you keep them in two Stacks.";
  return { verdict: "unreadable", message };
}

/** The handout sets no limit on cost, so cost is only ever a note. */
function* judgeCost(): Judging<QueueTask, Marking> {
  const sizes = [25, 100];
  const averages: number[] = [];
  let unit = "pops of a stack";
  const measure: Test<QueueTask> = (given, run) => {
    if (!run.counts.pop) unit = "lines";
    averages.push((run.counts.pop ?? run.work) / run.input.operations.length);
    return test(given, run);
  };
  const fault = yield* firstFault(tasksOf(sizes.map(costlyRun), "arrays"), measure, {
    ...limits,
    work: 50_000_000,
  });
  if (fault) return yield* explained(fault);
  const [small, large] = averages.map((average) => average.toFixed(1));
  const cost =
    averages[1] < 2 * averages[0]
      ? `The cost is amortised O(1): on a long run, ${large} ${unit} for each operation.`
      : `It is costly, which the handout allows: an operation averages ${small} ${unit} with ${sizes[0]} values waiting, and ${large} with ${sizes[1]}. ` +
        "For a next challenge, make it amortised O(1), by moving each value between the stacks only once.";
  return correct(
    `Every run of up to ${SWEPT} operations is right, and so are longer ones. ${cost}`,
  );
}

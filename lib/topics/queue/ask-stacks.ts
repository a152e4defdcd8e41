import { note } from "../../document/brief.js";
import { listing, strong, verdict, type Answer } from "../../document/model.js";
import { spaced } from "../../document/wording.js";
import { linesOf, Unreadable } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import type { Marking } from "../../marking/marking.js";
import { grade } from "../../trace/grade.js";
import { parseStates } from "../../trace/parse-states.js";
import { isRunTogether } from "../../trace/shapes/result.js";
import type { Claim, Form, Step, Trace } from "../../trace/trace.js";
import type { Ask } from "../asks.js";
import { explainQueue, POURING } from "./explain.js";
import { faultyQueues, resultsOf } from "./mistakes.js";
import { stacksAfter, traceOperations, type QueueOperation } from "./trace.js";

/** The in stack and the out stack, each bottom first. */
type Stacks = Value[][];

export const stacks: Ask<QueueOperation[]> = {
  about: "both stacks at the end",
  answerForm: 'Write each stack from the bottom up, as in "in: 10 20" and "out: empty".',
  pose: (operations) => ({
    explain: () => explainStacks(operations),
    check: (written) => markStacks(stacksTrace(operations), written),
    trace: () => stacksTrace(operations),
  }),
};

export function stacksAtEnd(operations: QueueOperation[]): Stacks {
  const trace = traceOperations(operations);
  return stacksAfter(trace, trace.steps.at(-1)!);
}

export function stackLines(both: Stacks, most: number = 200): string[] {
  return both.map((values, i) => `${i ? "out" : "in"}: ${spaced(values, most) || "empty"}`);
}

function explainStacks(operations: QueueOperation[]): Answer {
  const both = stacksAtEnd(operations);
  return {
    kind: "answer",
    title: "A queue's two stacks, at the end",
    blocks: [
      verdict("neutral", strong("Bottom first: "), stackLines(both).join("; ")),
      { ...explainQueue(operations), title: "" },
    ],
    brief: () => [listing(stackLines(both, Infinity).join("\n")), note(POURING)],
    data: () => ({ in: both[0], out: both[1] }),
  };
}

/** Each stack is a step, so that its label is its address. */
function stacksTrace(operations: QueueOperation[]): Trace {
  const [inbox, outbox] = stacksAtEnd(operations);
  const stepsOf = (both: Stacks): Step[] => both.map((stack) => ({ state: { stack } }));
  const notReversed = {
    name: "pour-not-reversed",
    say: "Pouring reverses the values: the oldest comes to the top of the out stack.",
    steps: () => stepsOf([inbox, outbox.toReversed()]),
  };
  const faulty = faultyQueues.map(({ name, advice, make }) => ({
    name,
    say: advice,
    steps() {
      const queue = make();
      resultsOf(queue, operations);
      return stepsOf([queue.inbox, queue.outbox]);
    },
  }));
  return {
    unit: "Stack",
    columns: [{ name: "stack", shape: "row", labels: ["values"] }],
    keys: traceOperations(operations).pushed,
    start: { stack: [] },
    names: ["in", "out"].map((name) =>
      [", bottom first", "", " stack", "stack", "box", "put stack"].map((end) => name + end),
    ),
    steps: stepsOf([inbox, outbox]),
    mistakes: [notReversed, ...faulty].map((mistake) => ({ ...mistake, isWhole: true })),
  };
}

function parseStacks(written: string, form: Form): Claim[] {
  const claims = parseStates(written, form);
  const isList = ({ value }: Claim): boolean => Array.isArray(value) && !isRunTogether(value, form);
  if (String(claims.map(({ step }) => step).sort()) === "1,2" && claims.every(isList))
    return claims;
  throw new Unreadable(linesOf(written)[0], "it does not give each stack once, with its label");
}

function markStacks(trace: Trace, written: string): Marking {
  const claims = parseStacks(written, trace);
  const marking = grade(trace, claims);
  const turned = claims.map((claim) => ({
    ...claim,
    value: (claim.value as Value[]).toReversed(),
  }));
  const mayBeTopFirst = marking.verdict === "wrong" && !/bottom first/i.test(written);
  if (mayBeTopFirst && grade(trace, turned).verdict === "correct")
    throw new Unreadable(claims[0].line, "it does not say which end is the top");
  return marking;
}

import { spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { Marking } from "../../marking/marking.js";
import type { Form, State } from "../../trace/trace.js";
import { checkResults, formOf, type Call, type Run } from "../results.js";
import { traceRun, type RunQuestion } from "./run.js";

/** Marks an answer that says what some operations print. */
export function checkRun(question: RunQuestion, written: string): Marking {
  return checkResults(stackRun(question), written);
}

export function stackForm({ operations }: RunQuestion): Form {
  return formOf(operations, {
    stack: ["stack", "contents"],
    soFar: ["printed so far", "output so far", "popped so far"],
  });
}

export function stackRun(question: RunQuestion): Run {
  const { steps, printed } = traceRun(question);
  /** For each number of steps done: the push that made the top value, and how many have printed. */
  const [tops, counts] = [[0], [0]];
  steps.forEach(({ op }, i) => {
    tops.push(op === "push" ? i + 1 : op === "pop" ? tops[tops[i] - 1] : tops[i]);
    counts.push(counts[i] + Number(op !== "push"));
  });
  const stackAfter = (done: number): Value[] => {
    const values: Value[] = [];
    for (let top = tops[done]; top > 0; top = tops[top - 1]) values.push(steps[top - 1].value!);
    return values.reverse();
  };
  return {
    form: stackForm(question),
    steps,
    held: (column, done) =>
      column === "stack" ? stackAfter(done) : printed.slice(0, counts[done]),
    own: (right, stated) => ({ stack: stated.stack ?? right.stack }),
    after: (own, call) => after(own.stack as Value[], call),
    contents: (done) =>
      `the stack ${tops[done] > 0 ? `holds ${spaced(stackAfter(done), 20)}, top on the right` : "is empty"}`,
  };
}

function after(stack: Value[], { op, value }: Call): State | undefined {
  if (op === "push") return { stack: [...stack, value] };
  if (op === "size" || op === "empty")
    return { stack, result: op === "size" ? stack.length : stack.length === 0 };
  if (stack.length === 0) return undefined;
  return { stack: op === "pop" ? stack.slice(0, -1) : stack, result: stack.at(-1) };
}

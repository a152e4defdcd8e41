import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readRun, RUN_TOGETHER, type Operation, type Vocabulary } from "../../input/operations.js";
import type { Value } from "../../input/value.js";
import type { Reading } from "../topic.js";

type Query = "pop" | "peek" | "empty" | "size";

export interface RunQuestion {
  kind: "run";
  operations: Operation<Query>[];
  capacity?: number;
}

export interface RunStep {
  op: "push" | Query;
  value?: Value;
  result?: Value | boolean;
}

export interface RunTrace {
  steps: RunStep[];
  /** What each operation but a push gives. */
  printed: (Value | boolean)[];
  /** Bottom first. */
  left: Value[];
  depth: number;
}

export const vocabulary: Vocabulary<Query> = {
  push: ["push"],
  pop: ["pop"],
  peek: ["peek", "top"],
  empty: ["empty", "isempty", "is_empty", "empty?", "stack-empty"],
  size: ["size"],
};

/** Is it operations? A printout names no push followed by one value and a further operation. */
export function isRun(text: string): boolean {
  // Two lone dashes could not be a printout, in which no value is repeated.
  if (/[^\s-] +-(?= ).* -["\].]?\s*$/.test(text.slice(-2_000))) return true;
  const end = text.slice(-2_000);
  if (/\p{L} - - \p{L}/u.test(end)) return true;
  if (/[\p{L}\d],? +\*+(?=[\s,."\]]|$)/u.test(end) || RUN_TOGETHER.test(end)) return true;
  const start = text.slice(0, 5_000).replace(/\bpopped"? ?[=:][^]*/i, "");
  return /\bpush ?(?:\((?:\w+, ?)?[^\s,()]+\)|["']?(?:-?\d+|\p{L})\b["']?|" ?,)[\s,;.\d)]*(?:and |then )*"?(?:\w+\.)?(?:push|pop|peek|top)\b(?! ?[:=]| \w+ \w+ \w+ [a-z]{2})/iu.test(
    start,
  );
}

export function readStackRun(text: string, capacity?: number): Reading<RunQuestion> {
  const { operations, notes } = readRun(text, vocabulary);
  return { question: { kind: "run", operations, capacity }, notes };
}

export function traceRun({ operations, capacity = Infinity }: RunQuestion): RunTrace {
  const stack: Value[] = [];
  let depth = 0;
  const steps = operations.map((operation, i): RunStep => {
    if (operation.op === "push") {
      if (stack.length === capacity) {
        throw new InputError(
          `Operation ${i + 1} is a push, but the stack is full by then: it holds ${counted(capacity, "value")}. That is an overflow.`,
        );
      }
      depth = Math.max(depth, stack.push(operation.value));
      return operation;
    }
    const { op } = operation;
    if (op === "size") return { op, result: stack.length };
    if (op === "empty") return { op, result: stack.length === 0 };
    if (stack.length === 0) {
      throw new InputError(
        `Operation ${i + 1} is a ${op}, but the stack is empty by then. That is an underflow.`,
      );
    }
    return { op, result: op === "pop" ? stack.pop() : stack.at(-1) };
  });
  const printed = steps.flatMap(({ result }) => (result === undefined ? [] : [result]));
  return { steps, printed, left: stack, depth };
}

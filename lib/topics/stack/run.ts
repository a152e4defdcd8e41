import { counted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readRun, type Operation, type Vocabulary } from "../../input/operations.js";
import { readSequence, valueOf } from "../../input/sequence.js";
import { tidy } from "../../input/tidy.js";
import type { Value } from "../../input/value.js";
import { requireFewEnough } from "../../input/values.js";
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
  const start = text.slice(0, 5_000).replace(/\bpopped"? ?[=:][^]*/i, "");
  return /\bpush ?(?:\((?:\w+, ?)?[^\s,()]+\)|["']?(?:-?\d+|\p{L})\b["']?|" ?,)[\s,;.\d)]*(?:and |then )*"?(?:\w+\.)?(?:push|pop|peek|top)\b(?! ?[:=]| \w+ \w+ \w+ [a-z]{2})/iu.test(
    start,
  );
}

/** Reads named operations, or Sedgewick's form, in which a word is pushed and `-` is a pop. */
export function readStackRun(text: string, capacity?: number): Reading<RunQuestion> {
  const isNamed = /\bpush(?![a-z])/i.test(text) || /^\W*(?:pop|peek)\b/i.test(text);
  const { operations, notes } = isNamed ? readRun(text, vocabulary) : readDashes(tidy(text));
  return { question: { kind: "run", operations, capacity }, notes };
}

/** Some editions write the pop as `*`. Two pops may be run together. */
function readDashes(text: string): { operations: Operation<Query>[]; notes: string[] } {
  const [title = ""] = /^(?:[^\n]*[:?]\s+)+/.exec(text.slice(0, 2_000)) ?? [];
  const words =
    text
      .slice(title.length)
      .replace(/^\s*["[]|["\].]\s*$/g, "")
      .match(/[^\s,;]+/g) ?? [];
  const operations = words.flatMap((word): Operation<Query>[] =>
    /^(?:-+|\*+)$/.test(word)
      ? [...word].map(() => ({ op: "pop" }))
      : [{ op: "push", value: valueOf(word) }],
  );
  if (!operations.some(({ op }) => op === "pop")) {
    throw new InputError(
      'There is no pop. Write operations as in "push 1, push 2, pop", or as in "1 2 -", where - is a pop.',
    );
  }
  requireFewEnough(operations.length, "operations");
  return { operations, notes: title ? readSequence(`${title.trim()}\n0`).notes : [] };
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

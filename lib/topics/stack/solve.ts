import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { compareValues, type Value } from "../../input/value.js";
import { checkedValues, requireOneKind } from "../../input/values.js";
import { Stack } from "../stack.js";

export interface StackOperation {
  op: "push" | "pop";
  value: Value;
}

export interface PopTrace {
  pops: Value[];
  pushes: Value[];
  possible: boolean;
  /** Every operation that gives the printout, or those up to the block. */
  operations: StackOperation[];
  blocked?: { wanted: Value; top: Value };
}

/**
 * Can a stack print `pops` when `pushes` go in in order? By default the pushes are the same
 * values, ascending. There is never a choice: push until the wanted value is in, then pop it.
 */
export function tracePops(popped: ArrayLike<Value>, pushed?: ArrayLike<Value>): PopTrace {
  const { pops, pushes } = checkedQuestion(popped, pushed);
  const turnOf = new Map(pushes.map((value, turn) => [value, turn]));
  const stack = new Stack<Value>();
  const operations: StackOperation[] = [];
  let next = 0;
  for (const wanted of pops) {
    for (; next <= turnOf.get(wanted)!; next++) {
      stack.push(pushes[next]);
      operations.push({ op: "push", value: pushes[next] });
    }
    if (stack.peek() !== wanted) {
      return { pops, pushes, possible: false, operations, blocked: { wanted, top: stack.peek() } };
    }
    operations.push({ op: "pop", value: stack.pop() });
  }
  return { pops, pushes, possible: true, operations };
}

function checkedQuestion(
  popped: ArrayLike<Value>,
  pushed?: ArrayLike<Value>,
): { pops: Value[]; pushes: Value[] } {
  const pops = checkedValues(popped, "pop");
  distinct(pops, "pop sequence");
  if (pushed === undefined) {
    requireOneKind(pops);
    return { pops, pushes: [...pops].sort(compareValues) };
  }
  const pushes = checkedValues(pushed, "push");
  const available = distinct(pushes, "push order");
  const missing = pops.find((value) => !available.has(value));
  if (missing !== undefined) throw new InputError(`${quoted(missing)} is popped but never pushed.`);
  return { pops, pushes };
}

function distinct(values: Value[], where: string): Set<Value> {
  const seen = new Set<Value>();
  for (const value of values) {
    if (seen.has(value)) {
      throw new InputError(
        `${quoted(value)} is repeated in the ${where}. Each value is pushed and popped only once.`,
      );
    }
    seen.add(value);
  }
  return seen;
}

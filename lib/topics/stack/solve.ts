import { quoted } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { compareValues, MOST_VALUES, type Value } from "../../input/value.js";
import { checkedValues, requireOneKind } from "../../input/values.js";
import { requireWhole } from "../../input/whole-number.js";
import { Stack } from "../stack.js";

export interface StackOperation {
  op: "push" | "pop";
  value: Value;
}

export interface PopTrace {
  pops: Value[];
  pushes: Value[];
  possible: boolean;
  /** Every operation that gives the printout, or those up to the first that cannot be made. */
  operations: StackOperation[];
  /** The most values held at once, with no limit on capacity: the least capacity needed. */
  depth: number;
  /** The wanted value is buried, whatever the capacity. */
  blocked?: { wanted: Value; top: Value };
  /** The first value that must be pushed and does not fit. */
  overflow?: { wanted: Value; value: Value };
}

/**
 * Can a stack print `pops` when `pushes` go in in order? By default the pushes are the same
 * values, ascending. There is never a choice: push until the wanted value is in, then pop it.
 */
export function tracePops(
  popped: ArrayLike<Value>,
  pushed?: ArrayLike<Value>,
  capacity?: number,
): PopTrace {
  if (capacity !== undefined) requireWhole("The capacity", capacity, 1, MOST_VALUES);
  const { pops, pushes } = checkedQuestion(popped, pushed);
  const turnOf = new Map(pushes.map((value, turn) => [value, turn]));
  const stack = new Stack<Value>();
  const trace: PopTrace = { pops, pushes, possible: true, operations: [], depth: 0 };
  let next = 0;
  for (const wanted of pops) {
    for (; next <= turnOf.get(wanted)!; next++) {
      const value = pushes[next];
      if (stack.size() === capacity) trace.overflow ??= { wanted, value };
      stack.push(value);
      trace.depth = Math.max(trace.depth, stack.size());
      if (!trace.overflow) trace.operations.push({ op: "push", value });
    }
    if (stack.peek() !== wanted) {
      return { ...trace, possible: false, blocked: { wanted, top: stack.peek() } };
    }
    stack.pop();
    if (!trace.overflow) trace.operations.push({ op: "pop", value: wanted });
  }
  return { ...trace, possible: !trace.overflow };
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

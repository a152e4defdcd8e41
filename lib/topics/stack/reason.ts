import type { Value } from "../../input/value.js";
import { tracePops, type PopTrace } from "./solve.js";
import type { Reason } from "./statements.js";

export interface Weighed {
  words: string;
  /** It shows why the printout cannot be made. */
  isProof: boolean;
  /** It is so at some point, though that may be beside the point. */
  isTrue: boolean;
  /** What is amiss with it, to follow "but". */
  problem: string;
}

/** Weighs a reason against the run. Some are neither true nor false. */
export function weigh(reason: Reason, trace: PopTrace, capacity?: number): Weighed | undefined {
  const { pops, pushes, blocked, overflow, depth } = trace;
  const isAfter = (later: Value, value: Value): boolean =>
    pushes.includes(value) && pushes.indexOf(later) > pushes.indexOf(value);
  switch (reason.says) {
    case "above": {
      const { top, value } = reason;
      const pushed = momentsOf(trace).find((now) => now.top === top);
      return {
        words: `${top} lies on ${value}`,
        isProof: buries(trace, value, top),
        isTrue: !!pushed && isAfter(top, value) && !pops.slice(0, pushed.printed).includes(value),
        problem: `the block is not ${top} lying on ${value}`,
      };
    }
    case "pushed after":
      return {
        words: `${reason.top} is pushed after ${reason.value}`,
        isProof: buries(trace, reason.value, reason.top),
        isTrue: isAfter(reason.top, reason.value),
        problem: `${reason.top} is not pushed after ${reason.value}`,
      };
    case "top": {
      const { top, wanted } = reason;
      const isAny = wanted === undefined;
      return {
        words: `${top} is on top`,
        isProof: isAny ? top === blocked?.top : buries(trace, wanted, top),
        isTrue: momentsOf(trace).some(
          (now) => now.top === top && (isAny || wanted === pops[now.printed]),
        ),
        problem: `${top} is not ${isAny ? "the value in the way" : `on top when ${wanted} is wanted`}`,
      };
    }
    case "blocked":
    case "stuck":
      return {
        words: `${reason.value} is blocked`,
        isProof:
          buries(trace, reason.value) ||
          Object.values(overflow ?? {}).includes(reason.value) ||
          (reason.says === "stuck" && reason.value === blocked?.top),
        isTrue: false,
        problem: `${reason.value} is not the value that is blocked`,
      };
    case "full": {
      const { value } = reason;
      return {
        words: value === undefined ? "the stack is full" : `${value} does not fit`,
        isProof: !!overflow && [undefined, overflow.value, overflow.wanted].includes(value),
        isTrue: value === undefined && depth === capacity,
        problem: overflow ? `${value} is not the value that does not fit` : "every value fits",
      };
    }
    case "room":
      return {
        words: `room for ${reason.count}`,
        isProof: !!overflow && reason.count > capacity! && reason.count <= depth,
        isTrue: reason.count === depth || !!blocked,
        problem: `the stack needs room for ${depth}, not ${reason.count}`,
      };
    case "triple": {
      const [high, low, middle] = reason.values;
      const [first, second, third] = reason.values.map((value) => pops.indexOf(value));
      const isInOrder = first >= 0 && first < second && second < third;
      return {
        words: `${reason.values.join(", ")} is high, low, middle`,
        isProof: isInOrder && isAfter(high, middle) && isAfter(middle, low),
        isTrue: false,
        problem: `${reason.values.join(", ")} ${isInOrder ? "is not high, low, middle, counting in the order of the pushes" : "are not printed in that order"}`,
      };
    }
  }
}

/** Makes a test of whether the stack ever holds just these values, from the bottom up. */
export function everHolds(trace: PopTrace): (values: Value[]) => boolean {
  const moments = momentsOf(trace);
  const below = new Map<Value | undefined, Value | undefined>();
  moments.forEach(({ top }, i) => below.has(top) || below.set(top, moments[i - 1]?.top));
  return (values) => values.every((one, i) => below.has(one) && below.get(one) === values[i - 1]);
}

/** The top value after each operation, and how many are printed by then, in a stack of any size. */
function momentsOf({ pops, pushes }: PopTrace): { top?: Value; printed: number }[] {
  const stack: Value[] = [];
  let printed = 0;
  return tracePops(pops, pushes).operations.map(({ op, value }) => {
    if (op === "push") stack.push(value);
    else printed += Number(stack.pop() !== undefined);
    return { top: stack.at(-1), printed };
  });
}

/** Is a later push certain to be lying on the wanted value when its turn comes? */
function buries({ pops, pushes }: PopTrace, wanted: Value, top?: Value): boolean {
  if (!pops.includes(wanted)) return false;
  const printed = new Set(pops.slice(0, pops.indexOf(wanted)));
  const pushedByThen = pushes.findLastIndex((value) => printed.has(value)) + 1;
  const above = pushes.slice(pushes.indexOf(wanted) + 1, pushedByThen);
  return above.some((value) => !printed.has(value) && (top === undefined || value === top));
}

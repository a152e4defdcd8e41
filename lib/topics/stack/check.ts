import { spaced } from "../../document/wording.js";
import { correct, diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import type { Value } from "../../input/value.js";
import { buriedValue, onlyFullReversal, pushesReordered } from "./mistakes.js";
import { readPopAnswer, type WrittenOperation } from "./read-answer.js";
import { readClaims, type Claim } from "./read-claims.js";
import type { PopQuestion } from "./read.js";
import { tracePops, type PopTrace } from "./solve.js";

export function checkPops({ pops, pushes }: PopQuestion, written: string): Marking {
  const trace = tracePops(pops, pushes);
  const { possible, operations, text } = readPopAnswer(trace.pushes, written);
  if (possible) return markPossible(trace, operations, text);
  // Their working may end with the very pop that cannot be made.
  const working = operations[0]?.op === "push" ? operations.slice(0, trace.operations.length) : [];
  return firstFault(trace, working) ?? markImpossible(trace, text, working.length + 1);
}

function markPossible(trace: PopTrace, operations: WrittenOperation[], text: string): Marking {
  const fault = firstFault(trace, operations);
  if (fault) return fault;
  const step = operations.length + 1;
  if (!trace.possible) {
    const message =
      "It is not possible. Follow the pushes and pops until the value you want is buried.";
    return wrong(message, { step });
  }
  if (operations.length === 0) {
    return correct(
      `It is possible. ${unmarked(text)}For full marks, show the pushes and pops that print it.`,
    );
  }
  if (operations.length >= trace.operations.length) return correct("Those operations print it.");
  const printed = operations.filter(({ op }) => op === "pop").length;
  const message = `It is possible, and so far so good. But your operations stop before ${trace.pops[printed]} is printed.`;
  return wrong(message, { step });
}

function markImpossible(trace: PopTrace, text: string, step: number): Marking {
  if (!trace.blocked) {
    const message =
      "It is possible. Push until the value you want is on top, then pop it, and repeat.";
    const isReversal = trace.pops.every((value, i) => value === trace.pushes.at(-1 - i));
    const expectsReversal = !isReversal && /revers|backwards|descending|\bonly\b/i.test(text);
    return diagnosed(wrong(message, { step }), expectsReversal ? onlyFullReversal : undefined);
  }
  const { wanted, top } = trace.blocked;
  const claims = readClaims(trace.pushes, text);
  if (claims.length === 0) {
    return correct(
      `It is impossible. ${unmarked(text)}For full marks, say which value is wanted and what lies on it.`,
    );
  }
  if (claims.some((claim) => holds(trace, claim) || (claim.isBare && claim.wanted === top))) {
    return correct(`It is impossible: when ${wanted} is wanted, ${top} lies on it.`);
  }
  const [claim] = claims;
  const reason =
    claim.top === undefined
      ? `${claim.wanted} is not the value that is blocked`
      : `the block is not ${claim.top} lying on ${claim.wanted}`;
  const message = `It is impossible, but ${reason}. Follow the operations until the value you want is buried.`;
  return wrong(message, { step, partial: true });
}

/** A pass must not be taken to vouch for a reason that we could not read. */
function unmarked(text: string): string {
  return text.split(/\s+/).length > 3
    ? "Only that verdict was marked, not the rest of what you wrote. "
    : "";
}

/** Is a later push certain to be lying on the wanted value when its turn comes? */
function holds({ pops, pushes }: PopTrace, { wanted, top }: Claim): boolean {
  if (!pops.includes(wanted)) return false;
  const printed = new Set(pops.slice(0, pops.indexOf(wanted)));
  const pushedByThen = pushes.findLastIndex((value) => printed.has(value)) + 1;
  const above = pushes.slice(pushes.indexOf(wanted) + 1, pushedByThen);
  return above.some((value) => !printed.has(value) && (top === undefined || value === top));
}

/** Every step is forced, so the first operation that breaks a rule or buries a value is the fault. */
function firstFault(
  { pops, pushes }: PopTrace,
  operations: WrittenOperation[],
): Marking | undefined {
  const stack: Value[] = [];
  let [pushed, printed] = [0, 0];
  for (const [i, { op, value }] of operations.entries()) {
    const [next, top, wanted] = [pushes[pushed], stack.at(-1), pops[printed]];
    const fault = (problem: string, mistake?: Mistake): Marking => {
      const held =
        stack.length > 0 ? ` The stack holds ${spaced(stack, 20)}, top on the right.` : "";
      return diagnosed(wrong(`Operation ${i + 1} ${problem}.${held}`, { step: i + 1 }), mistake);
    };
    if (op === "push") {
      if (next === undefined) return fault("is a push, but every value has been pushed");
      if (value !== undefined && value !== next) {
        const mistake = pushes.includes(value) ? pushesReordered : undefined;
        return fault(`pushes ${value}, but the next push is ${next}`, mistake);
      }
      if (top !== undefined && top === wanted) {
        const pushesFirst = pushes.every((_, turn) => operations[turn]?.op === "push");
        const problem = `pushes ${next} on top of ${top}, which is the next value to print`;
        return fault(problem, pushesFirst ? onlyFullReversal : undefined);
      }
      stack.push(pushes[pushed++]);
      continue;
    }
    if (top === undefined) return fault("is a pop, but the stack is empty");
    const meant = value ?? wanted;
    if (meant !== top && stack.includes(meant)) {
      return fault(`should pop ${meant}, but ${top} lies on it`, buriedValue);
    }
    if (value !== undefined && value !== top)
      return fault(`pops ${value}, which is not in the stack`);
    if (wanted === undefined) return fault(`prints ${top}, after the printout is complete`);
    if (top !== wanted) return fault(`prints ${top}, but the printout needs ${wanted} next`);
    stack.pop();
    printed++;
  }
}

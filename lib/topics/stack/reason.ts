import type { Account } from "../../prose/reader/account.js";
import type { Said } from "../../prose/reader/sentences.js";
import type { Value } from "../../input/value.js";
import type { Claim } from "./claims.js";
import { tracePops, type PopTrace } from "./solve.js";

export interface Reason {
  /** Some claim shows why the printout cannot be made. */
  isShown: boolean;
  /** What is amiss, to follow "but". */
  untrue?: string;
}

const MOST_CLAIMS = 200;

/** Weighs each claim against the run. One may be true on the way, and yet not be the block. */
export function weighClaims(
  trace: PopTrace,
  capacity: number | undefined,
  said: Said<Claim>[],
  account: Account,
): Reason {
  const claims = said.length > MOST_CLAIMS ? said.slice(-MOST_CLAIMS) : said;
  const { pops, pushes, blocked, overflow, depth } = trace;
  const moments = momentsOf(trace);
  const reason: Reason = { isShown: false };
  let beside: string | undefined;
  for (const [i, claim] of claims.entries()) {
    const near = claims.filter(
      (other, j) => other.sentence === claim.sentence && Math.abs(i - j) === 1,
    );
    const isSet = claims.some(
      (other) => other.says === "after" && other.sentence === claim.sentence,
    );
    const weigh = (words: string, isBlock: boolean, isTrue: boolean, problem: string): void => {
      account.read.push(`Reason: ${words}`);
      reason.isShown ||= isBlock;
      if (!isBlock && !isTrue) reason.untrue ??= problem;
      else if (!isBlock && !isSet && claim.says !== "room" && blocked && !overflow)
        beside ??= problem;
    };
    const { value } = claim;
    if (claim.says === "above") {
      const { top } = claim;
      const isEver = moments.some(
        (now) =>
          now.top === top &&
          pushes.indexOf(value!) < pushes.indexOf(top) &&
          !pops.slice(0, now.printed).includes(value!),
      );
      weigh(
        `${top} lies on ${value}`,
        buries(trace, value!, top),
        isEver,
        `the block is not ${top} lying on ${value}`,
      );
    } else if (claim.says === "pushed after") {
      const isTrue = pushes.indexOf(claim.top) > pushes.indexOf(value!);
      if (!isTrue) reason.untrue ??= `${claim.top} is not pushed after ${value}`;
      reason.isShown ||= buries(trace, value!, claim.top);
    } else if (claim.says === "top") {
      const wanted = near
        .filter(({ says }) => says === "wanted" || says === "blocked")
        .map((other) => other.value!);
      const scene = claims.findLast(
        (other, j) => j < i && other.says === "after" && other.sentence === claim.sentence,
      );
      const isPrinted = !!scene && /\b(?:print|popp|output)/i.test(claim.sentence.text);
      const then = moments.filter((now) => isPrinted && pops[now.printed - 1] === scene.value);
      const isTrue = (then.length > 0 ? then : moments).some(
        (now) => now.top === value && (wanted.length === 0 || wanted.includes(pops[now.printed])),
      );
      const isBlock =
        wanted.length > 0
          ? wanted.some((one) => buries(trace, one, value))
          : value === blocked?.top;
      weigh(
        `${value} is on top`,
        isBlock,
        isTrue,
        wanted.length > 0
          ? `${value} is not on top when ${wanted[0]} is wanted`
          : `${value} is not the value in the way`,
      );
    } else if (claim.says === "blocked" || claim.says === "named") {
      const isBlock =
        buries(trace, value!) ||
        [overflow?.wanted, overflow?.value].includes(value) ||
        (claim.says === "named" && value === blocked?.top);
      // "We cannot pop 4 yet" is true of any value that is still to be pushed.
      weigh(
        `${value} is blocked`,
        isBlock,
        claim.says === "named" || /\b(?:yet|until|first)\b/i.test(claim.sentence.text),
        `${value} is not the value that is blocked`,
      );
    } else if (claim.says === "full" && capacity !== undefined && overflow) {
      weigh(
        value === undefined ? "the stack is full" : `${value} does not fit`,
        (value ?? overflow.value) === overflow.value || value === overflow.wanted,
        false,
        `${value} is not the value that does not fit`,
      );
    } else if (claim.says === "room" && (claim.isNeeded || capacity !== undefined)) {
      const isTrue =
        value === depth ||
        value === capacity ||
        (!!overflow && claim.value > capacity! && claim.value <= depth);
      weigh(
        `room for ${value}`,
        !!overflow && isTrue && value !== capacity,
        isTrue || !!blocked,
        `the stack needs room for ${depth}, not ${value}`,
      );
    }
  }
  return { ...reason, untrue: reason.untrue ?? (reason.isShown ? undefined : beside) };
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

import { shapeOf } from "./shapes/shapes.js";
import { columnOf, UNCHANGED, type Claim, type Fault, type State, type Trace } from "./trace.js";

/** A claim whose step is known. 0 is the start. */
export type Placed = Claim & { step: number };

export interface Outcome {
  placed: Placed[];
  fault?: Fault;
  right: number;
  of: number;
  /** How many steps are right only because they follow from the learner's own slip. */
  followed: number;
  /** There were too many ties to follow them all, so a fault is not sure. */
  isCut?: boolean;
}

/** Ties that were not written down leave several states open. No question by hand nears this. */
const MOST_OPEN = 2_000;

/** Walks through the steps. After a slip, each is judged from the learner's own state too. */
export function follow(trace: Trace, placed: Placed[]): Outcome {
  const outcome: Outcome = { placed, right: 0, of: 0, followed: 0 };
  const claimsAt = new Map<number, Placed[]>();
  for (const claim of placed) {
    if (!claimsAt.get(claim.step)?.push(claim)) claimsAt.set(claim.step, [claim]);
  }
  const falseClaim = (step: number, state: State, before: State): Placed | undefined =>
    claimsAt.get(step)?.find((claim) => differenceOf(trace, claim, state, before));
  const answers = trace.columns.filter(({ isExtra }) => !isExtra).map(({ name }) => name);
  const isAnswered = (step: number): boolean =>
    !!claimsAt.get(step)?.some(({ column }) => answers.includes(column));
  const last = trace.steps.length;
  const maySkip = trace.lastIsEnough && isAnswered(last);

  const falseStart = falseClaim(0, trace.start, trace.start);
  if (falseStart)
    outcome.fault = { step: 0, before: trace.start, right: trace.start, claim: falseStart };
  let open = [trace.start];
  for (const [i, { state: key, isOptional }] of trace.steps.entries()) {
    const [step, before] = [i + 1, open[0]];
    const following = statesAfter(trace, open, step);
    outcome.isCut ||= !outcome.fault && following.length >= MOST_OPEN;
    // Getting back onto the key after a slip is right too.
    const allowed = outcome.fault || following.length === 0 ? [...following, key] : following;
    const fitting = allowed.filter((state) => !falseClaim(step, state, before));
    const asked = answers.filter((name) => key[name] !== undefined && !isOptional);
    const isStill = (state: State): boolean =>
      asked.every((column) => !differenceOf(trace, { column, value: UNCHANGED }, state, before));
    const isDropped =
      trace.mayDropUnchanged && (outcome.fault ? [allowed[0]] : allowed).some(isStill);
    const isMissing = asked.length > 0 && !isAnswered(step) && !maySkip && !isDropped;
    const isCounted = isAnswered(step) || (asked.length > 0 && !maySkip) || fitting.length === 0;
    outcome.of += Number(isCounted);
    if (fitting.length > 0 && !isMissing) {
      outcome.right += Number(isCounted);
      if (outcome.fault && falseClaim(step, key, before)) outcome.followed++;
      open = outcome.fault ? [fitting[0]] : fitting;
      if (isDropped && !isAnswered(step) && !maySkip && open.some(isStill))
        open = open.filter(isStill);
      continue;
    }
    const right = allowed[0];
    outcome.fault ??= { step, before, right, claim: falseClaim(step, right, before) };
    const stated = Object.fromEntries(
      (claimsAt.get(step) ?? []).map((claim) => [claim.column, valueOf(claim, before)]),
    );
    open = [trace.adopt?.(right, stated) ?? { ...right, ...stated }];
  }
  const isSpare = (claim: Placed): boolean =>
    !!trace.mayDropUnchanged && !differenceOf(trace, claim, open[0], open[0]);
  const extra = placed.find((claim) => claim.step > last && !isSpare(claim));
  if (extra) {
    outcome.fault ??= { step: last + 1, before: open[0], claim: extra };
    outcome.of++;
  }
  return outcome;
}

/** How a claim differs from a state, if it does. */
export function differenceOf(
  trace: Trace,
  claim: Pick<Claim, "column" | "value">,
  state: State,
  before: State = state,
): string | undefined {
  const column = columnOf(trace, claim.column);
  const [theirs, right] = [valueOf(claim, before), state[claim.column]];
  if (right === undefined) return `in having any ${column.labels[0]}: there is none at this step`;
  if (theirs === undefined) return "from the step before it";
  const wanted = trace.inLayoutOf?.(theirs, claim.column, state) ?? right;
  const difference = shapeOf(column).difference(theirs, wanted, column);
  const isPlain = column === trace.columns[0] || column.shape === "chains";
  return difference && !isPlain ? `in the ${column.labels[0]}, ${difference}` : difference;
}

function valueOf({ column, value }: Pick<Claim, "column" | "value">, before: State): unknown {
  return value === UNCHANGED ? before[column] : value;
}

function statesAfter(trace: Trace, open: State[], step: number): State[] {
  if (open.length === 1) return trace.next?.(open[0], step) ?? [];
  const text = (state: State): string =>
    JSON.stringify(state, (_, value) => (typeof value === "bigint" ? String(value) : value));
  const distinct = new Map<string, State>();
  for (const before of open) {
    for (const state of trace.next?.(before, step) ?? []) distinct.set(text(state), state);
    if (distinct.size >= MOST_OPEN) break;
  }
  return [...distinct.values()];
}

import { differenceOf, type Placed } from "./follow.js";
import { UNCHANGED, type Claim, type Trace } from "./trace.js";

/** Each fair way to give every claim its step, the plainest first. */
export function* placings(trace: Trace, claims: Claim[]): Generator<Placed[]> {
  const withoutIndexes = claims.filter(({ mayBeIndex }) => !mayBeIndex);
  const choices = withoutIndexes.length < claims.length ? [claims, withoutIndexes] : [claims];
  for (const kept of choices.filter((some) => some.length > 0 || some === claims)) {
    const [first] = kept;
    const mayBeStart =
      first?.step === undefined &&
      first?.value !== UNCHANGED &&
      first?.column in trace.start &&
      !differenceOf(trace, first, trace.start, trace.start);
    if (mayBeStart) yield place(trace, [{ ...first, step: 0 }, ...kept.slice(1)], 0);
    yield place(trace, kept, 0);
    if (trace.mayDropUnchanged) yield place(trace, withoutRepeats(trace, kept), 0);
    if (trace.unfold && kept.every(({ value }) => Array.isArray(value) && value.length === 1))
      yield place(trace, accumulated(kept), 0);
    if (kept.some(({ step }) => step === 0)) yield place(trace, kept, 1);
    // Some books count the start as step 1, so that their last step is one later than ours.
    const endsLate = kept.at(-1)?.step === trace.steps.length + 1;
    if (first?.step === 1 && endsLate && trace.mayDropUnchanged) yield place(trace, kept, -1);
    // A worksheet calls its first row step 1, even if it is given the whole answer.
    const isLone = trace.lastIsEnough && !trace.isOneState && kept.length === 1 && first.step === 1;
    if (isLone && !differenceOf(trace, first, stateAt(trace, trace.steps.length), trace.start))
      yield place(trace, [{ ...first, step: "last" }], 0);
    for (const at of trace.hasSetUp ? [0, 1] : []) {
      const opening = kept.slice(0, at + 1);
      if (!opening.every(({ step = 0 }) => step === "start" || step === 0 || step === 1)) continue;
      for (const shift of [0, 1]) {
        const named = opening.map((one, i): Claim => ({
          ...one,
          step: i < at ? "start" : 1 - shift,
        }));
        yield place(trace, [...named, ...kept.slice(at + 1)], shift);
      }
    }
    const hasRowsToPlace = trace.next && trace.mayDropUnchanged && !trace.lastIsEnough;
    if (hasRowsToPlace && kept.every(({ step }) => typeof step !== "number"))
      yield place(trace, alongOwnTies(trace, kept, mayBeStart), 0);
  }
}

/** Which steps change nothing, and so may have been left out, depends on how each tie was taken. */
function alongOwnTies(trace: Trace, claims: Claim[], hasStart: boolean): Claim[] {
  let [step, state]: [number, Trace["start"] | undefined] = [0, trace.start];
  return claims.map((claim, i) => {
    if (claim.step !== undefined || claim.column !== trace.columns[0].name) return claim;
    if (i === 0 && hasStart) return { ...claim, step };
    while (state && step < trace.steps.length) {
      const before: Trace["start"] = state;
      const following = trace.next!(before, ++step);
      const fitting = (value: unknown): Trace["start"] | undefined =>
        following.find((one) => !differenceOf(trace, { ...claim, value }, one, before));
      if ((state = fitting(claim.value))) return { ...claim, step };
      state = fitting(UNCHANGED);
    }
    return claim;
  });
}

/** Some books print a row where nothing happens, such as for a part with one key. */
function withoutRepeats(trace: Trace, claims: Claim[]): Claim[] {
  return claims.filter((claim, i) => {
    const above = i === 0 ? trace.start : { [claims[i - 1].column]: claims[i - 1].value };
    const isBare = claim.step === undefined && above[claim.column] !== UNCHANGED;
    return !isBare || claims.length === 1 || differenceOf(trace, claim, above);
  });
}

/** Where the state is "so far", each line may give only what is new. */
function accumulated(claims: Claim[]): Claim[] {
  const values = claims.flatMap(({ value }) => value);
  return claims.map((claim, i) => ({ ...claim, value: values.slice(0, i + 1) }));
}

function place(trace: Trace, claims: Claim[], shift: number): Placed[] {
  const last = trace.steps.length;
  return trace.columns.flatMap(({ name }) => {
    const own = claims.filter(({ column }) => column === name);
    const steps = own.filter(({ step }) => step !== 0 && step !== "start");
    const lone = steps.length === 1 && typeof steps[0].step !== "number" ? steps[0] : undefined;
    let [at, spare] = [0, last - steps.filter(({ step }) => step !== "last").length];
    return own.flatMap((claim): Placed[] => {
      if (claim === lone && trace.lastIsEnough) {
        const states = (claim.value !== UNCHANGED && trace.unfold?.(claim.value)) || [];
        if (states.length === 0) return [{ ...claim, step: last }];
        return states.map((value, i) => ({ ...claim, value, step: i + 1 }));
      }
      if (claim.step === "start") return [{ ...claim, step: 0 }];
      if (claim.step === "last") {
        // It also answers the next step, if nothing changes after that.
        const rest = trace.mayDropUnchanged ? trace.steps.slice(at) : [];
        const isNext =
          rest.length > 1 &&
          own.length > 1 &&
          claim === own.at(-1) &&
          rest.every(({ state }) => !differenceOf(trace, claim, state));
        return (isNext ? [at + 1, last] : [last]).map((step) => ({ ...claim, step }));
      }
      if (claim.step !== undefined) return [{ ...claim, step: (at = claim.step + shift) }];
      for (at++; at <= last && isPassedOver(trace, claim, at, spare > 0); at++) spare--;
      // The result is often written out again at the end.
      const isRepeat = at > last && last > 0 && !differenceOf(trace, claim, stateAt(trace, last));
      return [{ ...claim, step: isRepeat ? last : at }];
    });
  });
}

/** A step with nothing in this column, or one that changes nothing and was not written. */
function isPassedOver(trace: Trace, claim: Claim, step: number, isShort: boolean): boolean {
  const [before, state] = [stateAt(trace, step - 1), stateAt(trace, step)];
  if (state[claim.column] === undefined) return true;
  if (!trace.mayDropUnchanged || !isShort) return false;
  const isStill = !differenceOf(trace, { ...claim, value: UNCHANGED }, state, before);
  return isStill && !!differenceOf(trace, claim, state, before);
}

function stateAt({ start, steps }: Trace, step: number): Trace["start"] {
  return step === 0 ? start : steps[step - 1].state;
}

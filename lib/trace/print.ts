// The exact form, which `parseStates` reads back.
import { shapeOf } from "./shapes/shapes.js";
import {
  columnOf,
  stepName,
  UNCHANGED,
  type Claim,
  type Form,
  type State,
  type Trace,
} from "./trace.js";

/** A line for each claim. */
export function printClaims(form: Form, claims: Omit<Claim, "line">[]): string[] {
  const order = ({ step }: Omit<Claim, "line">): number => (typeof step === "number" ? step : 0);
  const isNumbered = claims.every(({ step }) => typeof step === "number");
  return (isNumbered ? claims.toSorted((a, b) => order(a) - order(b)) : claims).map((claim) => {
    const { step, value } = claim;
    const column = columnOf(form, claim.column);
    const address = typeof step === "number" ? stepName(form, step) : step && ADDRESSES[step];
    const label = [address, column !== form.columns[0] && column.labels[0]].filter(Boolean);
    const text = value === UNCHANGED ? "unchanged" : shapeOf(column).print(value, column);
    return label.length > 0 ? `${label.join(", ")}: ${text}` : text;
  });
}

const ADDRESSES = { start: "Start", last: "Result" };

/** A right answer: the first column at each step, or only the last state if that is enough. */
export function keyClaims({ columns, steps, start, lastIsEnough }: Trace): Claim[] {
  const column = columns[0].name;
  const claim = (step: Claim["step"], state: State): Claim => ({
    step,
    column,
    value: state[column],
    line: { number: 0, text: "", indent: 0 },
  });
  const claims = steps
    .map(({ state }, i) => claim(i + 1, state))
    .filter(({ value }) => value !== undefined);
  return lastIsEnough || claims.length === 0
    ? [claim("last", steps.at(-1)?.state ?? start)]
    : claims;
}

export function printKey(trace: Trace): string {
  return printClaims(trace, keyClaims(trace)).join("\n");
}

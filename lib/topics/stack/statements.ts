// What an exact answer says about a printout. The parser makes these, and the grader takes them.
import type { Line } from "../../input/lines.js";
import type { Value } from "../../input/value.js";

export interface Operation {
  kind: "operation";
  op: "push" | "pop";
  value?: Value;
  /** The value stands after an arrow. */
  isResult?: boolean;
}

export interface State {
  kind: "state";
  held: "stack" | "output" | "input" | "top" | "size";
  values: Value[];
  /** Which end of the stack comes first, if the answer says. */
  first?: "top" | "bottom";
}

export interface Total {
  kind: "total";
  unit: "operation" | "push" | "pop";
  count: number;
}

/** Why a printout can or cannot be made. */
export type Reason = { kind: "reason" } & (
  | { says: "above" | "pushed after"; top: Value; value: Value }
  | { says: "top"; top: Value; wanted?: Value }
  | { says: "blocked" | "stuck"; value: Value }
  | { says: "full"; value?: Value }
  | { says: "room"; count: number }
  | { says: "triple"; values: Value[] }
  | { says: "not reversed" | "other" }
);

export type Statement = Operation | State | Total | Reason | { kind: "verdict"; possible: boolean };
export type Placed<Item> = Item & { line: Line };

export interface Argument {
  /** Operations may come with no verdict. */
  possible?: boolean;
  /** The answer, when the least capacity is asked for. */
  least?: number;
  said: Placed<Statement>[];
}

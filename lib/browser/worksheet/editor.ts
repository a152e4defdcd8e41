import type { Column, Form } from "../../trace/trace.js";

/** One column of one row of a worksheet. */
export interface Field<S> {
  /** What a screen reader calls it. */
  name: string;
  column: Column;
  form: Form;
  /** Absent where nothing is stated yet. */
  state?: S;
  /** The state may hold values as they were typed. The shape prints it, and the parser judges. */
  change(state: S | undefined): void;
}

/** Shows a state of one shape, and lets it be changed. It must not alter the state that it is given. */
export type Editor<S = never> = (field: Field<S>) => HTMLElement;

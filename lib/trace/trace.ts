// A question whose answer is a run of states. A parser gets only its form, and the marker the rest.
import type { Graph } from "../input/graph.js";
import type { Line } from "../input/lines.js";
import type { Value } from "../input/value.js";
import type { Marking } from "../marking/marking.js";

/** A value for each column. A column that is left out has nothing to state at that step. */
export type State = Record<string, unknown>;

/** All that a parser or a worksheet may know of a question. It is plain data, and holds no key. */
export interface Form {
  /** What a step is called, as in "Pass". */
  unit: string;
  /** A state with no label belongs to the first. */
  columns: Column[];
  /** The question's own values. Any other word is not a value. */
  keys: Value[];
  /** Other ways to write a key, in lower case. */
  aliases?: Record<string, Value>;
  start: State;
  /** What else each step may be called, such as "ones" or "insert 5". The first name is shown. */
  names?: string[][];
  /** What each step takes, such as a key or a token, in each way that it may stand for the step. */
  subjects?: string[][];
  /** Words that a label may hold, and that say nothing, such as "place". */
  labelWords?: string[];
  /** The question asks for the last state, and not for the steps. */
  isOneState?: boolean;
  /** Its steps are pushes, pops and peeks, so `parseResults` reads it. */
  isOperations?: boolean;
}

/** One thing that can be stated of a step, such as the order or the buckets. */
export interface Column {
  name: string;
  /** A name in `shapes/`. */
  shape: string;
  /** What a written answer may call it, in lower case. The first is shown. */
  labels: string[];
  /** How many slots it has, if that never changes. */
  width?: number;
  /** What its slots are called, if not 0, 1, 2 and so on. */
  slots?: string[];
  /** Some state, written out, if its shape's own example would mislead. */
  example?: string;
  /** How an empty slot is written, if there can be one. */
  gap?: string;
  /** It is checked when it is stated, but does not answer a step by itself. */
  isExtra?: boolean;
  /** It holds counts or indexes, so a number in it is never a way to write a key. */
  isNumeric?: boolean;
  /** The graph that its states are drawn on. */
  graph?: Graph;
  /** Working often shows only a part of it, so short lines are not joined into a whole. */
  isOneLine?: boolean;
  /** A step adds one value at most. */
  growsByOne?: boolean;
  /** Its slots hold only the question's keys, so -1 is an empty one. */
  holdsKeys?: boolean;
  /** Each slot holds its parent's index. A root holds its own, or -1. */
  holdsParents?: boolean;
  /** Its numbers may be written as fractions, or cut to two decimal places or more. */
  isReal?: boolean;
  /** A pattern for one value, where values may be run together, as in `AB+`. Each is a key. */
  token?: string;
}

export interface Step<S extends State = State> {
  state: S;
  why?: string;
  /** It is checked when it is stated, but may be left out. */
  isOptional?: boolean;
}

export interface Trace<S extends State = State> extends Form {
  start: S;
  steps: Step<S>[];
  /**
   * Every right state at this step, counted from 1, given the one before. It lets a tie go either
   * way, and the marker follow through. After a slip `before` may be nonsense: then give none.
   */
  next?(before: S, step: number): S[];
  /** The learner's own state after a slip, where one column follows from another. */
  adopt?(right: S, stated: Partial<S>): S;
  /** The right value of a column that has several layouts, in the one that the learner used. */
  inLayoutOf?(theirs: unknown, column: string, right: S): unknown;
  mistakes?: TraceMistake[];
  /** More to say of the first fault: a sentence, a picture, or a mistake that is seen, not run. */
  describe?(fault: Fault<S>): Partial<Marking> | undefined;
  /** A step that changes nothing may be left out. */
  mayDropUnchanged?: boolean;
  /** Step 1 only prepares, so it may be called the start, and the others counted from 1. */
  hasSetUp?: boolean;
  /** The last state alone answers the question. */
  lastIsEnough?: boolean;
  /** The states that a lone last state implies, where it lists the choices that were made. */
  unfold?(last: unknown): unknown[];
}

/** The algorithm done wrongly. It is named when running it gives what the learner wrote. */
export interface TraceMistake {
  name: string;
  say: string;
  steps(): Iterable<Step>;
  /** It must explain the whole answer, and not only as far as the first fault. */
  isWhole?: boolean;
}

/** What an answer states of one column at one step. */
export interface Claim {
  /** As it is labelled. With no label, it follows the column's claim before it. */
  step?: number | "start" | "last";
  column: string;
  /** As the column's shape parses it, or `UNCHANGED`. */
  value: unknown;
  line: Line;
  /** It may be an index row: the keys are 0, 1, 2 and so on. */
  mayBeIndex?: boolean;
}

export const UNCHANGED = Symbol("unchanged");

export interface Fault<S extends State = State> {
  /** 0 is the starting state. */
  step: number;
  before: S;
  /** Absent past the last step. */
  right?: S;
  /** Absent if the step was left out. */
  claim?: Claim;
}

export function columnOf(form: Form, name: string): Column {
  return form.columns.find((column) => column.name === name)!;
}

/** Is it a table whose slots are known by their numbers, and may be empty? */
export function hasSlots({ shape, gap, width }: Column): boolean {
  return shape === "chains" || (gap === "_" && width !== undefined);
}

/** "Pass 1 (ones)". */
export function stepName({ unit, names }: Form, step: number): string {
  const name = names?.[step - 1]?.[0];
  return step === 0 ? "Start" : `${unit} ${step}${name ? ` (${name})` : ""}`;
}

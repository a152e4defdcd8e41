// What some operations return, on a queue or on a stack, as a trace.
import { counted } from "../document/wording.js";
import type { Value } from "../input/value.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../marking/marking.js";
import { grade } from "../trace/grade.js";
import { parseResults, type Results } from "../trace/parse-results.js";
import { isSameResult } from "../trace/shapes/result.js";
import type { Column, Form, State, Trace } from "../trace/trace.js";

export interface Call {
  op: string;
  value?: Value;
}

/** A run of operations, and all that is true of it. */
export interface Run {
  form: Form;
  steps: (Call & { result?: unknown })[];
  /** A column's value once this many operations are done. */
  held(column: string, done: number): unknown;
  /** The learner's own contents, from what they stated. */
  own(right: State, stated: State): State;
  /** The result and the contents when an operation is done on those, if it can be. */
  after(own: State, call: Call): State | undefined;
  /** Ends "Just before it, …". */
  contents(done: number): string;
  /** Each with its result for every operation but a push. */
  mistakes?: (Mistake & { results(): unknown[] })[];
  totals?: Record<string, number[]>;
}

/** States are copied at each step, so longer runs are judged from the key alone. */
const MOST_FOLLOWED = 500;

export function callName({ op, value }: Call): string {
  return op === "push" ? `push ${value}` : op;
}

/** `lists` gives the labels of each list that may stand beside a step. */
export function formOf(
  calls: readonly Call[],
  lists: Record<string, string[]>,
  counts: string[] = [],
): Form {
  const extras = [
    ...Object.entries(lists).map(([name, labels]) => ({ name, labels, shape: "row" })),
    ...counts.map((name) => ({ name, labels: [name], shape: "result" })),
  ];
  const columns: Column[] = [
    { name: "result", shape: "result", labels: ["result"] },
    ...extras.map((column) => ({ ...column, isExtra: true })),
  ];
  return {
    unit: "Operation",
    isOperations: true,
    columns,
    keys: calls.flatMap(({ value }) => value ?? []),
    aliases: { true: "true", false: "false" },
    start: Object.fromEntries(extras.map(({ name, shape }) => [name, shape === "row" ? [] : 0])),
    names: calls.map((call) => [callName(call)]),
  };
}

export function resultsTrace(run: Run): Trace {
  const { form, steps: calls } = run;
  const isShort = calls.length <= MOST_FOLLOWED;
  const extras = isShort ? form.columns.slice(1) : [];
  const steps = calls.map(({ result }, i) => {
    const state: State = { result };
    for (const { name } of extras) state[name] = run.held(name, i + 1);
    return { state };
  });
  return {
    ...form,
    steps,
    adopt: (right, stated) => (isShort ? { ...right, own: run.own(right, stated) } : right),
    next(before, step) {
      const own = before.own && run.after(before.own as State, calls[step - 1]);
      return own ? [{ ...steps[step - 1].state, ...own, own }] : [];
    },
    describe({ step, claim, right }) {
      if (!right) return { message: "A push returns nothing." };
      if (claim?.column !== "result") return undefined;
      return { message: `Just before it, ${run.contents(step - 1)}.` };
    },
  };
}

export function checkResults(run: Run, written: string): Marking {
  const { claims, totals } = parseResults(written, run.form);
  const trace = resultsTrace(run);
  const marking = readingsOf(withKeys(run, trace, claims))
    .map((reading) => grade(trace, reading))
    .reduce((best, next) => (isBetter(next, best) ? next : best));
  if (marking.verdict === "correct") return { ...marking, ...miscount(run, totals) };

  const given = claims.filter(({ column }) => column === "result");
  const explains = (resultAt: (step: number) => unknown): boolean =>
    given.every(({ step, value }) => isSameResult(value, resultAt(step as number)));
  if (explains((step) => run.steps[step - 1]?.result)) return marking;
  const mistake = run.mistakes?.find(({ results }) => {
    const theirs = results().values();
    const byStep = run.steps.map(({ op }) => (op === "push" ? undefined : theirs.next().value));
    return explains((step) => byStep[step - 1]);
  });
  return diagnosed(marking, mistake);
}

/** A long run's key holds only the lists that are claimed, up to the first of the wrong length. */
function withKeys(run: Run, { steps }: Trace, claims: Results["claims"]): Results["claims"] {
  let isAstray = false;
  return claims.filter(({ step, column, value }) => {
    const state = steps[(step as number) - 1]?.state;
    if (column === "result" || !state || column in state) return true;
    if (isAstray) return false;
    state[column] = run.held(column, step as number);
    isAstray = Array.isArray(value) && value.length !== (state[column] as unknown[]).length;
    return true;
  });
}

/** People write a list from either end, so either will do if they keep to it. */
function readingsOf(claims: Results["claims"]): Results["claims"][] {
  const columns = new Set(claims.flatMap(({ column, isEitherWay }) => (isEitherWay ? column : [])));
  let readings = [claims];
  for (const column of columns) {
    const turned = (claim: (typeof claims)[number]): typeof claim =>
      claim.column === column && claim.isEitherWay
        ? { ...claim, value: (claim.value as unknown[]).toReversed() }
        : claim;
    readings = readings.flatMap((reading) => [reading, reading.map(turned)]);
  }
  return readings;
}

function isBetter(one: Marking, other: Marking): boolean {
  const [a, b] = [one, other].map(({ step = Infinity }) => step);
  return a === b ? one.steps!.right > other.steps!.right : a > b;
}

function miscount({ steps, totals: more }: Run, totals: Results["totals"]): Marking | undefined {
  const count = (name: string): number => steps.filter(({ op }) => op === name).length;
  for (const { unit, count: claimed, line } of totals) {
    const asked = steps.length - count("push");
    const truths = { operation: [steps.length, asked], result: [asked], ...more }[unit] ?? [
      count(unit),
    ];
    if (truths.includes(claimed)) continue;
    const truth = counted(truths[0], unit, unit === "push" ? "pushes" : `${unit}s`);
    const message = `Line ${line.number} counts ${claimed}, but it takes ${truth}.`;
    return wrong(message, { step: steps.length + 1 });
  }
}

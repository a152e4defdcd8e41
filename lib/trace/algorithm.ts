// An algorithm, declared once. Its answer, marking, worksheet and practice all come from this.
import type { Picture } from "../document/picture.js";
import type { Random } from "../measure/random.js";
import { derivedTrace, type Derived } from "./derived.js";
import type { Column, Form, Step, Trace, TraceMistake } from "./trace.js";

/** Each option's value, as typed. A convention is always there, with its default. */
export type Rules = Record<string, string | undefined>;

/** What an algorithm yields. Its states are copied, so it may go on changing one array. */
export interface Move<State> {
  state: State;
  why?: string;
  /** What a learner may call the step, such as "insert 5". */
  name?: string;
  /** The values of `extras`, and anything else that `next` needs to go on from here. */
  also?: Record<string, unknown>;
}

export interface Algorithm<Input = unknown, State = unknown> {
  name: string;
  /** As in "Insertion sort". */
  title: string;
  input: { name: string; description: string; example: string };
  /** Where books disagree: each choice, the default first, with a sentence that states it. */
  conventions?: Record<string, Convention>;
  /** The options that take any value. `read` checks them. */
  settings?: { name: string; value: string; description: string }[];
  /** Refuses bad input with its cause. `notes` takes anything that the reader should be told. */
  read(text: string, rules: Rules, notes: string[]): Input;
  pose(input: Input, rules: Rules): Posing<State>;
  run(input: Input, rules: Rules): Iterable<Move<State>>;
  /** Every right move at this step, from 1, after `before`. That may be a learner's slip. */
  next?(before: Move<State>, step: number, input: Input, rules: Rules): Move<State>[];
  /** The algorithm done wrongly, by the name that a marking gives. `label` is for summaries. */
  mistakes?: Record<string, Slip<Input, State>>;
  /** The picture of a move, if its shape's own is not enough. At the start there is no `before`. */
  draw?(move: Move<State>, before: Move<State> | undefined, input: Input): Picture | undefined;
  /** A practice question, as it would be typed. */
  example?(random: Random): { input: string; options?: Record<string, string> };
}

export interface Slip<Input, State> {
  label?: string;
  /** The lesson's passage that explains it, if not the topic's own. */
  heading?: string;
  say: string;
  run(input: Input, rules: Rules): Iterable<Move<State>>;
}

export interface Convention {
  about: string;
  /** Whether it has any bearing, given the other options. If not, it is left unsaid. */
  applies?(rules: Rules): boolean;
  choices: Record<string, string>;
}

/** The question as it is put. None of it may give the answer away. */
export interface Posing<State> extends Pick<Form, "unit" | "keys" | "aliases" | "labelWords"> {
  /** Sentences with every value that the answer depends on. */
  given: string;
  /** What to write down, as in "Show the array after each pass." */
  task: string;
  start: State;
  startAlso?: Record<string, unknown>;
  column: Omit<Column, "name">;
  /** More columns, named as in `Move.also`. They are shown, and checked if they are stated. */
  extras?: Column[];
  /** The state is "so far", so the last one answers the question. */
  lastIsEnough?: boolean;
  /** The states that a last state implies, if ties make that needful. */
  unfold?(last: State): State[];
  /** What each step takes, if the end of its name does not say. */
  subjects?: string[][];
  describe?: Trace["describe"];
  hasSetUp?: boolean;
  /** What is asked about the last state, in place of the trace. */
  derived?: Derived<State>;
}

/** A question on an algorithm. With `after`, only that step's state is asked for. */
export interface Problem<Input = unknown> {
  input: Input;
  rules: Rules;
  after?: number | "last";
}

export function formOf(posing: Posing<unknown>): Form {
  const { unit, keys, aliases, labelWords, column, extras = [], start, startAlso } = posing;
  const columns = [
    { ...column, name: "state" },
    ...extras.map((one) => ({ ...one, isExtra: true })),
  ];
  return { unit, keys, aliases, labelWords, columns, start: { ...startAlso, state: start } };
}

export function movesOf(run: Algorithm["run"], { input, rules, after }: Problem): Move<unknown>[] {
  const moves: Move<unknown>[] = [];
  for (const move of run(input, rules)) if (moves.push(structuredClone(move)) === after) break;
  return moves;
}

export function traceOf(algorithm: Algorithm, problem: Problem): Trace {
  const { input, rules, after } = problem;
  const posing = algorithm.pose(input, rules);
  const moves = movesOf(algorithm.run, problem);
  const named = Object.entries(algorithm.mistakes ?? {}).map(([name, { say, run }]) => ({
    name,
    say,
    steps: () => movesOf(run, problem).map(stepOf),
  }));
  const trace: Trace = {
    ...formOf(posing),
    names: moves.map(({ name }) => (name ? [name] : [])),
    subjects: moves.map(
      ({ name }, i) => posing.subjects?.[i] ?? (name ? [name, name.split(" ").at(-1)!] : []),
    ),
    steps: moves.map(stepOf),
    next:
      algorithm.next &&
      ((before, step) => {
        const { state, ...also } = structuredClone(before);
        return algorithm.next!({ state, also }, step, input, rules).map((one) => stepOf(one).state);
      }),
    mistakes: [...otherConventions(algorithm, problem), ...named],
    describe: posing.describe,
    mayDropUnchanged: true,
    lastIsEnough: posing.lastIsEnough || after !== undefined,
    isOneState: after !== undefined,
    unfold: posing.unfold,
    hasSetUp: posing.hasSetUp,
  };
  return posing.derived ? derivedTrace(trace, posing.derived) : trace;
}

function stepOf({ state, also, why }: Move<unknown>): Step {
  return { state: { ...also, state }, why };
}

/** Every other choice of conventions, those that change the fewest first. */
function otherConventions(algorithm: Algorithm, problem: Problem): TraceMistake[] {
  let changes: [name: string, value: string][][] = [[]];
  for (const [name, { choices }] of Object.entries(algorithm.conventions ?? {})) {
    const others = Object.keys(choices).filter((value) => value !== problem.rules[name]);
    changes = changes.flatMap((some) => [
      some,
      ...others.map((value): typeof some => [...some, [name, value]]),
    ]);
  }
  const rulesAfter = (change: [string, string][]): Rules => ({
    ...problem.rules,
    ...Object.fromEntries(change),
  });
  const shapeBy = (rules: Rules): string => algorithm.pose(problem.input, rules).column.shape;
  return changes
    .slice(1)
    .filter((change) => shapeBy(rulesAfter(change)) === shapeBy(problem.rules))
    .sort((a, b) => a.length - b.length)
    .map((change) => {
      const rules = rulesAfter(change);
      const stated = change.map(([name, value]) => algorithm.conventions![name].choices[value]);
      const flags = change.map(([name, value]) => `--${name} ${value}`).join(" ");
      return {
        name: "other-convention",
        say: `Your answer is right by another book. ${stated.join(" ")} If that is your course's rule, use ${flags}.`,
        steps: () => movesOf(algorithm.run, { ...problem, rules }).map(stepOf),
        isWhole: true,
      };
    });
}

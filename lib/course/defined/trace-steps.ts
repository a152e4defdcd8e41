// Runs the functions of someone's own trace, and trusts nothing that they yield.
import { grouped, quoted, spaced } from "../../document/wording.js";
import { InputError } from "../../errors.js";
import { readKeys } from "../../input/keys.js";
import type { Value } from "../../input/value.js";
import type { Algorithm, Move } from "../../trace/algorithm.js";
import type { TraceData, TraceDefinition } from "./trace.js";

type State = readonly unknown[];

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- numbers or words, as its author knows
export type Steps = (input: any[]) => Iterable<State | { state: State; why?: string }>;

const STATES: Record<string, string> = {
  row: "a list of numbers, words or nulls",
  chains: "a list of lists",
  tree: "a list of keys in level order, with no nulls",
};
const MOST_KEYS = 1_000;
const MOST_STEPS = 10_000;
/** Past this many steps, it is not worth running the algorithm again from each. */
const MOST_RERUN = 50;

/** With no definition, it can pose a question but has no steps. */
export function algorithmFrom(
  data: TraceData,
  definition?: TraceDefinition,
): Algorithm<Value[], State> {
  const { id, title, unit, shape } = data;
  const runOf = (steps?: Steps) => (input: Value[]) => (steps ? statesOf(steps, input, shape) : []);
  const run = runOf(definition?.steps);
  const mistakes = Object.entries(definition?.mistakes ?? {});
  return {
    name: id,
    title,
    input: { name: "values", description: "whole numbers or words", example: '"3 1 2"' },
    read: (text, _, notes) => readKeys(text, notes, MOST_KEYS),
    pose(input) {
      const states = run(input).map(({ state }) => state);
      const slots = states.flat(2);
      const isFixed =
        states.length > 0 && states.every(({ length }) => length === states[0].length);
      const width = isFixed ? states[0].length : data.width;
      const blank = shape === "chains" ? [] : null;
      const isInPlace =
        shape === "row" &&
        !slots.includes(null) &&
        (width ?? states[0]?.length ?? input.length) === input.length;
      return {
        unit,
        keys: [...new Set([...input, ...slots.filter((slot) => typeof slot === "string")])],
        given: `${title}, on ${spaced(input, MOST_KEYS)}.`,
        task: `Show the state after each ${unit.toLowerCase()}.`,
        start: isInPlace ? input : Array.from({ length: width ?? 0 }, () => blank),
        column: {
          shape,
          labels: [shape === "row" ? "state" : "chains"],
          width,
          gap: shape === "row" && (!definition || slots.includes(null)) ? "_" : undefined,
        },
      };
    },
    run,
    next({ state }, step, input) {
      const next = definition && (definition.next ?? inferredNext(run, input));
      try {
        const after = next?.(state as never, step);
        return Array.isArray(after) ? [{ state: after }] : [];
      } catch {
        // A learner's slip may be a state that the algorithm was not written for.
        return [];
      }
    },
    mistakes: Object.fromEntries(
      mistakes.map(([name, { like, say }]) => [name, { say, run: runOf(like) }]),
    ),
  };
}

/** Many algorithms can start again from any of their states. That is tried on the key first. */
function inferredNext(
  run: (input: Value[]) => Move<State>[],
  input: Value[],
): TraceDefinition["next"] {
  const key = [input, ...run(input).map(({ state }) => state)];
  if (key.length > MOST_RERUN) return undefined;
  const ways = [
    (state: State, step: number): unknown => run(state as Value[])[step - 1]?.state,
    (state: State): unknown => run(state as Value[])[0]?.state,
  ];
  return ways.find((way) => {
    try {
      return key.slice(1).every((state, i) => String(way(key[i], i + 1)) === String(state));
    } catch {
      return false;
    }
  });
}

export function statesOf(steps: Steps, input: Value[], shape: string): Move<State>[] {
  const yielded = steps([...input]);
  if (!(Symbol.iterator in Object(yielded)))
    throw new InputError("A trace's steps must yield its states. Write it as *steps(input) { … }.");
  const isSlot = (slot: unknown): boolean =>
    slot === null ||
    Number.isFinite(slot) ||
    typeof slot === "bigint" ||
    (typeof slot === "string" && slot !== "");
  const isPart = (part: unknown): boolean =>
    shape === "chains"
      ? Array.isArray(part) && part.every(isSlot)
      : isSlot(part) && (shape !== "tree" || part !== null);
  const moves: Move<State>[] = [];
  for (const step of yielded) {
    const { state, why } = Array.isArray(step) ? { state: step, why: "" } : Object(step);
    const slots = Array.isArray(state) ? Array.from(state, (slot) => slot ?? null) : undefined;
    if (!slots?.every(isPart)) {
      const wanted = STATES[shape];
      throw new InputError(
        `Step ${moves.length + 1} gave ${quoted(state ?? step)}, but a state is ${wanted}.`,
      );
    }
    if (moves.push({ state: structuredClone(slots), why: String(why ?? "") }) > MOST_STEPS)
      throw new InputError(
        `The trace is past the limit of ${grouped(MOST_STEPS)} steps. Does it end?`,
      );
  }
  return moves;
}

// A question that asks for something about the last state, such as a tree's height.
import type { Column, Step, Trace } from "./trace.js";

export interface Derived<State> {
  column: Omit<Column, "name">;
  of(last: State): unknown;
  /** Wrong ways to get it from the right state. */
  mistakes: { name: string; say: string; of(last: State): unknown }[];
}

/** A trace of one step. A mistake on the way is named if it leads to what was written. */
export function derivedTrace(trace: Trace, { column, of, mistakes }: Derived<unknown>): Trace {
  const only = (steps: Iterable<Step>, derive = of): Step[] => [
    { state: { state: derive(([...steps].at(-1)?.state ?? trace.start).state) } },
  ];
  return {
    unit: "Step",
    keys: trace.keys,
    labelWords: trace.labelWords,
    columns: [{ ...column, name: "state" }],
    start: {},
    names: [[]],
    steps: only(trace.steps),
    lastIsEnough: true,
    mistakes: [
      ...mistakes.map(({ of, ...mistake }) => ({ ...mistake, steps: () => only(trace.steps, of) })),
      ...trace.mistakes!.map((mistake) => ({ ...mistake, steps: () => only(mistake.steps()) })),
    ],
  };
}

import { spaced } from "../../document/wording.js";
import { isSame, type Value } from "../../input/value.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { buriedValue, onlyFullReversal, pushesReordered } from "./mistakes.js";
import type { PopTrace } from "./solve.js";
import type { Placed, State } from "./statements.js";

export const NAMES = {
  stack: "the stack",
  output: "the printout",
  input: "the values to push",
  top: "the top",
  size: "the size",
};

/** A stack on which someone's operations are tried, one at a time. */
export class Replay {
  readonly stack: Value[] = [];
  /** The operations that were made, in words. */
  readonly made: string[] = [];
  pushed = 0;
  printed = 0;
  private topBefore: Value[] = [];
  /** For each kind of state, the views that have fitted so far. */
  private readonly kept = new Map<string, string[]>();

  constructor(
    private readonly trace: Pick<PopTrace, "pops" | "pushes">,
    private readonly capacity?: number,
  ) {}

  /** Every step is forced, so the first operation that breaks a rule or buries a value is the fault. */
  make(op: "push" | "pop", value?: Value, pushesFirst: boolean = false): Marking | undefined {
    const { pops, pushes } = this.trace;
    const { stack } = this;
    const [next, top, wanted] = [pushes[this.pushed], stack.at(-1), pops[this.printed]];
    this.topBefore = stack.slice(-1);
    if (op === "push") {
      if (next === undefined) return this.fault("is a push, but every value has been pushed");
      if (value !== undefined && value !== next) {
        return this.fault(
          `pushes ${value}, but the next push is ${next}`,
          pushes.includes(value) ? pushesReordered : undefined,
        );
      }
      if (top !== undefined && top === wanted) {
        return this.fault(
          `pushes ${next} on top of ${top}, which is the next value to print`,
          pushesFirst ? onlyFullReversal : undefined,
        );
      }
      if (stack.length === this.capacity)
        return this.fault(`pushes ${next}, but the stack is full`);
      stack.push(pushes[this.pushed++]);
      return void this.made.push(`push ${next}`);
    }
    if (top === undefined) return this.fault("is a pop, but the stack is empty");
    const meant = value ?? wanted;
    if (meant !== top && stack.includes(meant))
      return this.fault(`should pop ${meant}, but ${top} lies on it`, buriedValue);
    if (value !== undefined && value !== top)
      return this.fault(`pops ${value}, which is not in the stack`);
    if (wanted === undefined) return this.fault(`prints ${top}, after the printout is complete`);
    if (top !== wanted) return this.fault(`prints ${top}, but the printout needs ${wanted} next`);
    this.printed++;
    this.made.push(`pop ${stack.pop()}`);
  }

  /** People write a stack from either end, so any view will do, but they must keep to one. */
  check(state: Placed<State>): Marking | undefined {
    const views = this.views(state);
    const series = `${state.held} ${state.first}`;
    const before = this.kept.get(series) ?? Object.keys(views);
    const still = before.filter((name) => isSame(state.values, views[name]));
    if (still.length > 0) return void this.kept.set(series, still);
    const { stack, printed, pushed, trace } = this;
    const whole: Record<string, Value[]> = {
      top: stack.toReversed(),
      latest: trace.pops.slice(0, printed),
      left: trace.pushes.slice(pushed),
    };
    const [theirs, truth] = [state.values, whole[before[0]] ?? views[before[0]]].map(shown);
    return wrong(
      `Line ${state.line.number} gives ${NAMES[state.held]} as ${theirs}, but it is ${truth} by then.`,
      { step: this.made.length, code: "false-statement" },
    );
  }

  /** What a state might show now. No view takes longer to make than the state took to write. */
  private views({ held, values: { length }, first }: State): Record<string, Value[]> {
    const { stack, printed, pushed, trace } = this;
    if (held === "size") return { size: [stack.length] };
    // A printout may be all of it so far, or just its latest values.
    if (held === "output")
      return { latest: trace.pops.slice(Math.max(0, printed - length), printed) };
    if (held === "stack") {
      const views = { bottom: stack, top: stack.slice(-length - 1).reverse() };
      return first ? { [first]: views[first] } : views;
    }
    if (held === "input") {
      const left = trace.pushes.slice(pushed, pushed + length + 1);
      const last = trace.pushes.slice(pushed - 1, pushed);
      return length > 0 ? { left, last, next: left.slice(0, 1) } : { left: [], last: [], next: [] };
    }
    // Some books' "top" is an index, and a table may give the top before each step.
    const [count, index] = [[stack.length], [stack.length - 1]];
    return { after: stack.slice(-1), before: this.topBefore, count, index };
  }

  private fault(problem: string, mistake?: Mistake): Marking {
    const step = this.made.length + 1;
    const held =
      this.stack.length > 0 ? ` The stack holds ${spaced(this.stack, 20)}, top on the right.` : "";
    return diagnosed(wrong(`Operation ${step} ${problem}.${held}`, { step }), mistake);
  }
}

export function shown(values: Value[]): string {
  return values.length > 0 ? spaced(values, 20) : "empty";
}

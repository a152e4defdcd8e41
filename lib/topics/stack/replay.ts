import { GAP, spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import { diagnosed, wrong, type Marking, type Mistake } from "../../marking/marking.js";
import { eitherWay, type State, type Views } from "../../marking/written/states.js";
import { buriedValue, onlyFullReversal, pushesReordered } from "./mistakes.js";
import type { PopTrace } from "./solve.js";

/** A stack on which someone's operations are tried, one at a time. */
export class Replay {
  readonly stack: Value[] = [];
  /** The operations that were made, in words. */
  readonly made: string[] = [];
  pushed = 0;
  printed = 0;
  private topBefore?: Value;

  constructor(
    private readonly trace: PopTrace,
    private readonly capacity?: number,
  ) {}

  /** Every step is forced, so the first operation that breaks a rule or buries a value is the fault. */
  make(op: "push" | "pop", value?: Value, pushesFirst: boolean = false): Marking | undefined {
    const { pops, pushes } = this.trace;
    const { stack } = this;
    const [next, top, wanted] = [pushes[this.pushed], stack.at(-1), pops[this.printed]];
    this.topBefore = top;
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

  /** What a state might show now. A printout may be all of it so far, or just its latest values. */
  views({ held, label, values }: State): Views {
    const { pops, pushes } = this.trace;
    const soFar = pops.slice(0, this.printed);
    const output = { output: values.includes(GAP) ? soFar : soFar.slice(-values.length) };
    if (held === "stack") return eitherWay(this.stack, label);
    if (held === "size") return { size: [this.stack.length] };
    // Some books' "top" is an index, and a table may give the top before each step.
    if (held === "top")
      return {
        top: this.stack.slice(-1),
        before: [this.topBefore],
        count: [this.stack.length],
        index: [this.stack.length - 1],
      };
    if (held === "output") return values.length > 0 ? output : { output: [] };
    const [left, latest] = [pushes.slice(this.pushed), pushes.slice(this.pushed - 1, this.pushed)];
    if (held === "input")
      return {
        left,
        latest,
        next: left.slice(0, 1),
        ...(values.length === 0 && { left: [], latest: [] }),
      };
    return {
      ...eitherWay(this.stack),
      soFar,
      popped: soFar.slice(-values.length),
      top: this.stack.slice(-1),
      ...(values.length === 0 && { popped: [] }),
    };
  }

  private fault(problem: string, mistake?: Mistake): Marking {
    const step = this.made.length + 1;
    const held =
      this.stack.length > 0 ? ` The stack holds ${spaced(this.stack, 20)}, top on the right.` : "";
    return diagnosed(wrong(`Operation ${step} ${problem}.${held}`, { step }), mistake);
  }
}

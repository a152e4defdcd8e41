import type { Value } from "../../input/value.js";
import { inLines, slots, waiting, type Board, type Position, type Tile } from "../by-hand.js";
import { parsePops } from "./parse.js";
import { tracePops, type PopTrace } from "./solve.js";
import type { PopQuestion, StackQuestion } from "./read.js";

const MOST_VALUES = 12;

const actions: Tile[] = [
  { text: "Push", move: "push", key: "p" },
  { text: "Pop", move: "pop", key: "o" },
  { text: "It is blocked", move: "impossible", key: "b" },
];

interface Run {
  operations: string[];
  stack: Value[];
  printed: Value[];
  verdict?: string;
  /** They began by typing "possible". */
  isClaimed?: boolean;
}

/** Push and pop to make a printout. Any legal operation is allowed, right or wrong. */
export function byHand(question: StackQuestion): Board | undefined {
  if (question.kind !== "pops" || question.ask || question.capacity !== undefined) return undefined;
  const trace = tracePops(question.pops, question.pushes);
  if (trace.pushes.length > MOST_VALUES) return undefined;
  const says = "Push and pop until the printout is made, or is blocked.";
  return {
    name: "The stack",
    keys: "P pushes. O pops. B says that it is blocked.",
    start: position(trace, { operations: [], stack: [], printed: [] }, says),
    movesIn: (written) => movesIn(question, written),
  };
}

/** The board writes a closing "possible" by itself, so only an opening one is a move. */
function movesIn(question: PopQuestion, written: string): string[] {
  return parsePops(question, written).said.flatMap((item, i) => {
    if (item.kind !== "verdict") return item.kind === "operation" ? item.op : [];
    return !item.possible ? "impossible" : i === 0 ? "possible" : [];
  });
}

function position(trace: PopTrace, run: Run, says: string): Position {
  const { pops, pushes } = trace;
  const { operations, stack, printed, verdict } = run;
  const held = stack.map((value): Tile => ({ text: String(value) }));
  const shown = printed.map((value, i): Tile => ({
    text: String(value),
    state: value === pops[i] ? undefined : "astray",
  }));
  const lines = inLines(operations, 4, ", ");
  return {
    written:
      run.isClaimed && (verdict ?? "possible") === "possible"
        ? `possible: ${lines.join("\n")}`
        : [...lines, ...(verdict ? [verdict] : [])].join("\n"),
    says,
    groups: [
      { name: "Stack", shape: "pile", tiles: slots(held, pushes.length) },
      { name: "To push", shape: "row", tiles: waiting(pushes, stack.length + printed.length) },
      { name: "Wanted", shape: "row", tiles: waiting(pops, printed.length) },
      { name: "Printed", shape: "row", tiles: slots(shown, pops.length) },
      { name: "Operations", shape: "actions", tiles: actions },
    ],
    isFinished: verdict !== undefined,
    after: (move) =>
      move === "possible"
        ? position(trace, { ...run, isClaimed: true }, says)
        : (move === "push" ? push : move === "pop" ? pop : block)(trace, run),
  };
}

function push(trace: PopTrace, run: Run): Position | string {
  const { operations, stack, printed } = run;
  const value = trace.pushes[stack.length + printed.length];
  if (value === undefined) return "Every value has been pushed.";
  const next = { ...run, operations: [...operations, `push ${value}`], stack: [...stack, value] };
  return position(trace, next, `Pushed ${value}.`);
}

function pop(trace: PopTrace, run: Run): Position | string {
  const { operations, stack, printed } = run;
  const [top, wanted] = [stack.at(-1), trace.pops[printed.length]];
  if (top === undefined) return "The stack is empty, so there is nothing to pop.";
  if (wanted === undefined) return "The printout has no room for another value.";
  const next: Run = {
    ...run,
    operations: [...operations, `pop ${top}`],
    stack: stack.slice(0, -1),
    printed: [...printed, top],
  };
  if (top !== wanted) return position(trace, next, `Printed ${top}, where ${wanted} is wanted.`);
  if (!trace.pops.every((value, i) => value === next.printed[i])) {
    return position(trace, next, `Printed ${top}.`);
  }
  return position(trace, { ...next, verdict: "possible" }, `Printed ${top}. That is the printout.`);
}

function block(trace: PopTrace, run: Run): Position | string {
  const [top, wanted] = [run.stack.at(-1), trace.pops[run.printed.length]];
  if (top === wanted || !run.stack.includes(wanted)) {
    return "It is blocked only when the next value wanted is in the stack, under another.";
  }
  const reason = `${top} lies on ${wanted}`;
  return position(trace, { ...run, verdict: `impossible: ${reason}` }, `You say that ${reason}.`);
}

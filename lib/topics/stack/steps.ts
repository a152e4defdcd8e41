import { faint, grid, paragraph, strong, type Block, type Text } from "../../document/model.js";
import { GAP, spaced } from "../../document/wording.js";
import type { Value } from "../../input/value.js";
import type { RunStep } from "./run.js";

export const MOST_PICTURED = 12;
const MOST_ROWS = 200;
const MOST_IN_A_CELL = 30;

/** The table of the stack and the printout after each step, and the stack at the end. */
export function replay(steps: RunStep[]): { table: Block[]; stack: Value[] } {
  const stack: Value[] = [];
  const printed: unknown[] = [];
  const rows: Text[][] = [];
  let isCut = steps.length > MOST_ROWS;
  steps.forEach(({ op, value, result }, i) => {
    if (op === "push") stack.push(value!);
    else printed.push(op === "pop" ? stack.pop() : result);
    isCut ||= Math.max(stack.length, printed.length) > MOST_IN_A_CELL;
    if (i < MOST_ROWS / 2 || i >= steps.length - MOST_ROWS / 2) {
      const held = stack.length > 0 ? spaced(stack, MOST_IN_A_CELL) : faint("(empty)");
      const printout = spaced(printed, MOST_IN_A_CELL);
      const name = op === "push" || op === "pop" ? spaced([op, value ?? result]) : op;
      const prints = op !== "push";
      rows.push([
        String(i + 1),
        prints ? strong(name) : name,
        held,
        prints ? printout : faint(printout),
      ]);
    } else if (i === MOST_ROWS / 2) {
      rows.push([GAP, GAP, GAP, GAP]);
    }
  });
  const head = ["Step", "Operation", "Stack, top on the right", "Printed so far"];
  const table: Block[] = [{ ...grid(head, rows), leftAligned: true }];
  if (isCut)
    table.push(paragraph(`Shortened for reading at each ${GAP}. The JSON format is whole.`));
  return { table, stack };
}

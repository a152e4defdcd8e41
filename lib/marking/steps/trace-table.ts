import { code, faint, grid, mark, paragraph, verdict } from "../../document/model.js";
import type { Block, Span, Text } from "../../document/model.js";
import { counted, GAP } from "../../document/wording.js";
import { cut } from "./describe.js";
import type { Recording } from "./recording.js";
import { viewOf, type StepView } from "./replay.js";

const [FIRST_ROWS, LAST_ROWS] = [100, 10];
const DEEPEST_INDENT = 8;

/** A recording where nothing can be played: a row for each step, with what changed marked. */
export function traceTable(recording: Recording): Block[] {
  const { steps, ending, fault } = recording;
  const closing = fault ? [verdict("bad", fault.message)] : ending ? [paragraph(ending)] : [];
  if (steps.length === 0) return [paragraph(NO_STEPS), ...closing];
  const left = steps.length - FIRST_ROWS - LAST_ROWS;
  const rows = [...steps.keys()]
    .filter((i) => i < FIRST_ROWS || i >= FIRST_ROWS + left)
    .map((i) => {
      const view = viewOf(recording, i);
      const isRedrawn = steps[i][3] !== steps[i - 1]?.[3];
      return rowOf(view, i, isRedrawn ? view.picture?.caption : undefined);
    });
  if (left > 0)
    rows.splice(FIRST_ROWS, 0, [GAP, faint(counted(left, "step")), GAP, "", "", "", ""]);
  const head = ["Step", "Call", "Line", "Next", "Variables", "Printed", "Picture"];
  const isUsed = (_: unknown, column: number): boolean => rows.some((row) => row[column] !== "");
  return [
    grid(
      head.filter(isUsed),
      rows.map((row) => row.filter(isUsed)),
    ),
    ...closing,
  ];
}

export const NO_STEPS = "There is nothing to step through, as no code from a cell ran.";

function rowOf(view: StepView, index: number, caption: string = ""): Text[] {
  const { event, stack, top, result, printed, newlyPrinted } = view;
  const indent = "· ".repeat(Math.min(stack.length - 1, DEEPEST_INDENT));
  const typed = code(cut(top.source.split("\n")[top.line - 1]?.trim() ?? "", 60));
  const returned = result ? ["returns ", mark(cut(result, 60))] : "returns";
  const next = {
    call: "is called",
    line: typed,
    error: "throws",
    return: returned,
    recall: returned,
  };
  const variables = top.variables.flatMap(({ name, text, isChanged }, i): Span[] => [
    i > 0 ? faint(", ") : "",
    (isChanged ? mark : faint)(`${name}\u00a0=\u00a0${cut(text, 60)}`),
  ]);
  return [
    String(index + 1),
    [faint(indent), top.title],
    String(top.line),
    next[event],
    variables.length > 0 ? variables : "",
    printed.slice(printed.length - newlyPrinted).join(" ⏎ "),
    caption,
  ];
}

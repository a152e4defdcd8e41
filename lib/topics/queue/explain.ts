import { note } from "../../document/brief.js";
import { code, faint, grid, paragraph, strong, verdict } from "../../document/model.js";
import type { Answer, Text } from "../../document/model.js";
import { counted, GAP, shortened, spaced } from "../../document/wording.js";
import { callName } from "../results.js";
import { drawQueue } from "./picture.js";
import { stacksAfter, traceOperations } from "./trace.js";
import type { QueueOperation, QueueTrace } from "./trace.js";

const MOST_PICTURED = 24;
const MOST_ROWS = 100;
const MOST_IN_A_CELL = 20;

export const POURING =
  "When the out stack is empty, the in stack is poured into it, which puts the oldest value on top (on the right).";

export function explainQueue(operations: readonly QueueOperation[]): Answer {
  const trace = traceOperations(operations);
  const { steps, cost } = trace;
  const results = steps.flatMap(({ result }) => (result === undefined ? [] : [result]));
  const costliest = steps.reduce((most, step) => Math.max(most, step.cost), 0);
  const isCut =
    steps.length > MOST_ROWS ||
    steps.some((step) => Math.max(step.inSize, step.outSize) > MOST_IN_A_CELL);
  const commas = (items: readonly unknown[]): string => shortened(items, 60, GAP).join(", ");
  const head = ["Step", "Operation", "Result", "In", "Out", "Cost"];
  const table = { ...grid(head, rowsOf(trace)), leftAligned: true };
  return {
    kind: "answer",
    title: "A queue made of two stacks",
    blocks: [
      paragraph("The operations are ", code(commas(steps.map(callName))), "."),
      results.length > 0
        ? verdict("neutral", strong("Results: "), code(commas(results)))
        : verdict("neutral", strong("No results: "), "a push returns nothing."),
      paragraph(
        "A push goes onto the in stack. A pop or peek uses the out stack; if that is empty, the " +
          "whole in stack is first poured into it. Stacks are written with the top on the right.",
      ),
      table,
      ...(isCut
        ? [paragraph(`Shortened for reading at each ${GAP}. The JSON format has every step.`)]
        : []),
      ...(steps.length <= MOST_PICTURED ? [drawQueue(trace)] : []),
      paragraph(
        `The cost counts pushes, pops and peeks on the stacks: ${cost} for ` +
          `${counted(steps.length, "operation")}, or ${(cost / steps.length).toFixed(2)} each on ` +
          `average. The costliest costs ${costliest}. A value is pushed and popped at most once on ` +
          "each stack, so the average stays below 3 however long the run.",
      ),
    ],
    brief: () => [
      ...(results.length > 0 ? [verdict("neutral", strong("Results: "), results.join(", "))] : []),
      ...(isCut ? [] : [table]),
      note(POURING),
    ],
    data: () => ({ results, cost, operations: steps }),
  };
}

function rowsOf(trace: QueueTrace): Text[][] {
  return shortened([...trace.steps.keys()], MOST_ROWS, undefined).map((i) => {
    if (i === undefined) return Array(6).fill(GAP);
    const step = trace.steps[i];
    const stacks = stacksAfter(trace, step).map((values) =>
      values.length > 0 ? spaced(values, MOST_IN_A_CELL) : faint("(empty)"),
    );
    const result = step.result === undefined ? "" : strong(String(step.result));
    return [String(i + 1), callName(step), result, ...stacks, String(step.cost)];
  });
}

import { steps, type Steps } from "../../document/model.js";
import { label, SLOT_HEIGHT, stackShapes, tileWidth } from "../../document/picture.js";
import type { Look, Picture } from "../../document/picture.js";
import { requireWhole } from "../../input/whole-number.js";
import { MOST_DRAWN } from "../topic.js";
import { readOperations } from "./read.js";
import { operationName, stacksAfter, traceOperations, type QueueTrace } from "./trace.js";

/** Both stacks after each operation, with the front of the queue picked out. */
export function drawQueue(trace: QueueTrace): Steps {
  const width = tileWidth(trace.pushed.map(String), 32);
  const room = Math.max(1, ...trace.steps.flatMap((step) => [step.inSize, step.outSize]));
  const floor = room * SLOT_HEIGHT + 8;
  return steps(
    trace.steps.map((step): Picture => {
      const stacks = stacksAfter(trace, step);
      const isFront = (stack: number, height: number): boolean =>
        step.outSize > 0 ? stack === 1 && height === step.outSize - 1 : height === 0;
      const shapes = stacks.flatMap((values, stack) => {
        const left = 6 + stack * (width + 16);
        const look = (_: unknown, height: number): Look =>
          isFront(stack, height) ? "active" : "plain";
        return [
          ...stackShapes(values, { corner: [left, floor], width, room }, look),
          label([left + 3 + width / 2, floor + 11], stack ? "out" : "in", { colour: "grey" }),
        ];
      });
      const caption = operationName(step) + (step.op === "push" ? "" : ` → ${step.result}`);
      const [inbox, outbox] = stacks.map((values) => values.join(", ") || "nothing");
      const description = `After ${caption}: in holds ${inbox}; out holds ${outbox}.`;
      return {
        kind: "picture",
        width: 2 * width + 36,
        height: floor + 22,
        shapes,
        description,
        caption,
      };
    }),
  );
}

export const pictures = {
  /** Both stacks after each operation of a run such as `"push 1, pop"`. */
  queue(operations: string): Steps {
    const { question } = readOperations(operations);
    requireWhole("For pictures, the number of operations", question.length, 1, MOST_DRAWN);
    return drawQueue(traceOperations(question));
  },
};

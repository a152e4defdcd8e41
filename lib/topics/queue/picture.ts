import { steps, type Steps } from "../../document/model.js";
import { label, SLOT_HEIGHT, stackShapes, tileWidth } from "../../document/picture.js";
import type { Look, Picture } from "../../document/picture.js";
import type { Value } from "../../input/value.js";
import { requireWhole } from "../../input/whole-number.js";
import { callName } from "../results.js";
import { MOST_DRAWN } from "../topic.js";
import { readOperations } from "./read.js";
import { stacksAfter, traceOperations, type QueueTrace } from "./trace.js";

/** Both stacks after each operation and each value poured, with the front of the queue picked out. */
export function drawQueue(trace: QueueTrace): Steps {
  const width = tileWidth(trace.pushed.map(String), 32);
  const room = Math.max(1, ...trace.steps.flatMap((step) => [step.inSize, step.outSize]));
  const frames: Picture[] = [];
  let [inbox, outbox]: Value[][] = [[], []];
  for (const step of trace.steps) {
    const isPour = outbox.length === 0 && (step.op === "pop" || step.op === "peek");
    while (isPour && inbox.length > 0) {
      outbox.push(inbox.pop()!);
      const isLast = inbox.length === 0;
      frames.push(drawStacks([inbox, outbox], isLast, `pour ${outbox.at(-1)}`, { width, room }));
    }
    [inbox, outbox] = stacksAfter(trace, step);
    const caption = callName(step) + (step.op === "push" ? "" : ` → ${step.result}`);
    frames.push(drawStacks([inbox, outbox], outbox.length > 0, caption, { width, room }));
  }
  return steps(frames);
}

function drawStacks(
  stacks: Value[][],
  isFrontOut: boolean,
  caption: string,
  { width, room }: { width: number; room: number },
): Picture {
  const floor = room * SLOT_HEIGHT + 8;
  const shapes = stacks.flatMap((values, stack) => {
    const left = 6 + stack * (width + 16);
    const front = isFrontOut !== (stack === 1) ? -1 : isFrontOut ? values.length - 1 : 0;
    const look = (_: unknown, height: number): Look => (height === front ? "active" : "plain");
    return [
      ...stackShapes(values, { corner: [left, floor], width, room }, look),
      label([left + 3 + width / 2, floor + 11], stack ? "out" : "in", { colour: "grey" }),
    ];
  });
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
}

export const pictures = {
  /** Both stacks after each operation of a run such as `"push 1, pop"`. */
  queue(operations: string): Steps {
    const { question } = readOperations(operations);
    requireWhole("For pictures, the number of operations", question.length, 1, MOST_DRAWN);
    return drawQueue(traceOperations(question));
  },
};

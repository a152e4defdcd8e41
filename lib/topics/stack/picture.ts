import { steps, type Steps } from "../../document/model.js";
import { label, SLOT_HEIGHT, stackShapes, tile, tileWidth } from "../../document/picture.js";
import type { Look, Picture, Point, Shape } from "../../document/picture.js";
import type { Value } from "../../input/value.js";
import { requireWhole } from "../../input/whole-number.js";
import { MOST_DRAWN } from "../topic.js";
import { tracePops, type PopTrace } from "./solve.js";

/** The stack after each operation. A popped value is drawn leaving it. */
export function drawOperations(trace: Pick<PopTrace, "operations"> & Partial<PopTrace>): Steps {
  const stack: Value[] = [];
  const states = trace.operations.map(({ op, value }) => {
    if (op === "push") stack.push(value);
    else stack.pop();
    return [...stack];
  });
  const width = tileWidth((trace.pushes ?? states.flat()).map(String));
  const room = Math.max(...states.map((state) => state.length));
  const floor = room * SLOT_HEIGHT + 8;
  return steps(
    trace.operations.map(({ op, value }, i): Picture => {
      const state = states[i];
      const look = (_: Value, height: number): Look =>
        op === "push" && height === state.length - 1 ? "active" : "plain";
      const leaving: Point = [width + 15, floor - 1 - (state.length + 1) * SLOT_HEIGHT];
      return {
        kind: "picture",
        width: 2 * width + 22,
        height: floor + 4,
        shapes: [
          ...stackShapes(state, { corner: [4, floor], width, room }, look),
          ...(op === "pop" ? tile(leaving, [width, SLOT_HEIGHT - 2], String(value), "active") : []),
        ],
        description: `After ${op} ${value} the stack holds ${state.join(", ") || "nothing"}.`,
        caption: `${op} ${value}`,
      };
    }),
  );
}

/** The stack at the moment that the wanted value cannot be reached. */
export function drawBlock(stack: readonly Value[], wanted: Value): Picture {
  const width = tileWidth(stack.map(String), 34);
  const floor = stack.length * SLOT_HEIGHT + 8;
  const depth = stack.indexOf(wanted);
  const note = (height: number, text: string): Shape =>
    label([width + 60, floor - (height + 0.6) * SLOT_HEIGHT], text, { bold: true });
  const look = (_: Value, height: number): Look =>
    height === depth ? "active" : height > depth ? "wrong" : "plain";
  return {
    kind: "picture",
    width: width + 120,
    height: floor + 4,
    shapes: [
      ...stackShapes(stack, { corner: [4, floor], width, room: stack.length }, look),
      note(depth, "← wanted"),
      note(stack.length - 1, "← on top"),
    ],
    description: `The stack holds ${stack.join(", ")} from the bottom up. ${wanted} is buried.`,
  };
}

export const pictures = {
  /** The stack after each operation on the way to this printout, ending on any block. */
  stack(pops: ArrayLike<Value>): Steps {
    const trace = tracePops(pops);
    requireWhole("For pictures, the number of values", pops.length, 1, MOST_DRAWN);
    const { frames } = drawOperations(trace);
    if (!trace.blocked) return steps(frames);
    const { wanted, top } = trace.blocked;
    const held: Value[] = [];
    for (const { op, value } of trace.operations) {
      if (op === "push") held.push(value);
      else held.pop();
    }
    const caption = `Blocked: ${top} lies on ${wanted}`;
    return steps([...frames, { ...drawBlock(held, wanted), caption }]);
  },
};

import { steps, type Steps } from "../../document/model.js";
import { label, shifted, SLOT_HEIGHT, stackShapes, tileWidth } from "../../document/picture.js";
import type { Picture } from "../../document/picture.js";
import { requireWhole } from "../../input/whole-number.js";
import { range } from "../../marking/judge.js";
import { HanoiGame } from "./game.js";
import { drawMoves } from "./picture.js";
import { activeCalls, callName } from "./sequence.js";

/** The towers after each move, beside the calls of `solveHanoi` that are in progress. */
export function drawCalls(discs: number, from: number = 0, to: number = 1): Steps {
  requireWhole("For pictures of the calls, the number of discs", discs, 1, 5);
  const game = new HanoiGame(discs, from);
  const active = range(1, 2 ** discs - 1).map((k) => activeCalls({ discs, from, to }, BigInt(k)));
  for (const [[from, to]] of active.map((calls) => calls.at(-1)!)) game.move(from, to);
  const [, ...frames] = drawMoves(game).frames;
  const namesAt = (i: number): string[] => active[i].map(([call]) => callName(call));
  return steps(frames.map((towers, i) => beside(towers, namesAt(i), discs)));
}

function beside(towers: Picture, calls: string[], room: number): Picture {
  const [left, width, floor] = [towers.width + 8, tileWidth(calls) - 16, room * SLOT_HEIGHT + 12];
  const height = floor + 22;
  return {
    kind: "picture",
    width: left + width + 12,
    height,
    shapes: [
      ...shifted(towers.shapes, [0, height - towers.height]),
      ...stackShapes(calls, { corner: [left, floor], width, room }, (_, depth) =>
        depth === calls.length - 1 ? "active" : "plain",
      ),
      label([left + 3 + width / 2, floor + 11], "call stack", { colour: "grey", size: 12 }),
    ],
    description: `${towers.description} The calls in progress, outermost first: ${calls.join(", ")}.`,
    caption: towers.caption,
  };
}

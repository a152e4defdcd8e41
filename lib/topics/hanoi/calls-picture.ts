import { steps, type Steps } from "../../document/model.js";
import { label, shifted, SLOT_HEIGHT, stackShapes, tileWidth } from "../../document/picture.js";
import type { Picture } from "../../document/picture.js";
import { requireWhole } from "../../input/whole-number.js";
import { HanoiGame } from "./game.js";
import { drawTowers } from "./picture.js";

/** The towers after each move, beside the calls of `solveHanoi` that are in progress. */
export function drawCalls(discs: number, from: number = 0, to: number = 1): Steps {
  requireWhole("For pictures of the calls, the number of discs", discs, 1, 5);
  const game = new HanoiGame(discs, from);
  const frames: Picture[] = [];
  const solve = (from: number, to: number, n: number, callers: string[]): void => {
    const spare = 3 - from - to;
    const calls = [...callers, `solveHanoi(${from}, ${to}, ${spare}, ${n})`];
    if (n > 1) solve(from, spare, n - 1, calls);
    game.move(from, to);
    const caption = `Move ${game.moves.length}: ${from} → ${to}`;
    frames.push({ ...beside(drawTowers(game.towers, { disc: n }), calls, discs), caption });
    if (n > 1) solve(spare, to, n - 1, calls);
  };
  solve(from, to, discs, []);
  return steps(frames);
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
  };
}

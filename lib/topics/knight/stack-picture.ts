import { steps, type Steps } from "../../document/model.js";
import { label, line, shifted } from "../../document/picture.js";
import type { Picture, Point, Shape } from "../../document/picture.js";
import { counted } from "../../document/wording.js";
import { requireWhole } from "../../input/whole-number.js";
import { pathOf, squareName, type KnightBoard, type Square } from "./board.js";
import { searchSteps } from "./boards-tried.js";
import { drawPath } from "./picture.js";

export const SMALL = 46;
const [PITCH, ACROSS] = [SMALL + 6, 4];

/** The first `count` boards that the search pops, each beside the boards that are then waiting. */
export function drawBacktracking(n: number, count: number): Steps {
  requireWhole("For pictures of the stack, the board size", n, 1, 6);
  requireWhole("For pictures, the number of boards", count, 1, 100);
  const pathOn = (board: KnightBoard): Square[] => pathOf(board.toArray());
  const states: [Square[], Square[][]][] = [];
  for (const { board, stack } of searchSteps(n)) {
    if (states.push([pathOn(board), stack.map(pathOn)]) === count) break;
  }
  const room = Math.max(...states.map(([, waiting]) => waiting.length));
  return steps(
    states.map(([path, waiting], i) => {
      const pushed = waiting.filter(({ length }) => length > path.length).length;
      const isBack = i > 0 && path.length <= states[i - 1][0].length;
      const popped = `${isBack ? "Back to an older board" : "Pop"}: square ${path.length}`;
      const caption = `${popped}. ${pushed ? `Push ${pushed}.` : "Dead end: push nothing."}`;
      return { ...drawBoardStack(n, path, waiting, room), caption };
    }),
  );
}

/** A popped board beside the stack, whose top is last. Its own copies are picked out. */
function drawBoardStack(
  n: number,
  path: readonly Square[],
  waiting: readonly Square[][],
  room: number,
): Picture {
  const popped = drawPath(n, path, { side: 30 * n });
  const left = popped.width + 14;
  const floor = Math.max(popped.height, Math.ceil(room / ACROSS) * PITCH);
  const boards = waiting.flatMap((other, i) => {
    const at: Point = [
      left + (i % ACROSS) * PITCH,
      floor - (Math.floor(i / ACROSS) + 1) * PITCH + 4,
    ];
    return shifted(smallBoard(n, other, other.length > path.length), at);
  });
  const ends = waiting.map((other) => `square ${other.length} at ${squareName(other.at(-1)!)}`);
  const note = { colour: "grey", size: 12 } as const;
  return {
    kind: "picture",
    width: left + ACROSS * PITCH,
    height: floor + 20,
    shapes: [
      ...shifted(popped.shapes, [0, floor - popped.height]),
      ...boards,
      label([popped.width / 2, floor + 10], "popped", note),
      label([left + (ACROSS * PITCH) / 2 - 3, floor + 10], "stack, from the bottom left", note),
    ],
    description: `${popped.description} The stack holds ${counted(waiting.length, "board")}${ends.length ? `, bottom first: ${ends.join(", ")}` : ""}.`,
  };
}

/** A path too small to number, with a dot for the knight. */
export function smallBoard(n: number, path: readonly Square[], isPicked: boolean): Shape[] {
  const centres = path.map(([x, y]): Point => [((y + 0.5) * SMALL) / n, ((x + 0.5) * SMALL) / n]);
  const [x, y] = centres[centres.length - 1];
  const paint = isPicked
    ? ({ fill: "paleAmber", outline: "amber" } as const)
    : ({ fill: "panel", outline: "rule" } as const);
  return [
    { shape: "box", at: [0, 0], size: [SMALL, SMALL], radius: 3, ...paint },
    line(centres, { colour: "blue", thickness: 1 }),
    { shape: "box", at: [x - 3, y - 3], size: [6, 6], radius: 3, fill: "ink" },
  ];
}

import { label, shifted, type Picture, type Point } from "../../document/picture.js";
import { counted } from "../../document/wording.js";
import { holding, type Scene } from "../../marking/steps/scene.js";
import { isPile, itemsOf, type Pile } from "../stack-scene.js";
import { isKnightJump, KnightBoard, pathOf, squareName, type Square } from "./board.js";
import { drawPath } from "./picture.js";
import { SMALL, smallBoard } from "./stack-picture.js";

const [SIDE, ACROSS, DOWN, LARGEST] = [150, 3, 3, 12];

const isBoard = (value: unknown): value is KnightBoard => value instanceof KnightBoard;
const squareOf = (board: KnightBoard): Square => [board.getCurrentX(), board.getCurrentY()];

/** The board that is being worked on, beside the top of the stack of boards. */
export const scene: Scene = {
  brief: (value) =>
    isBoard(value) ? `‹move ${value.getMoveCount()} at ${squareName(squareOf(value))}›` : undefined,
  start() {
    const stacks = new WeakSet<Pile>();
    const isOfBoards = (value: unknown): value is Pile =>
      isPile(value) && (stacks.has(value) || isBoard(itemsOf(value)[0]));
    return (view) => {
      const boards = holding(view, isBoard);
      const [, stack] = holding(view, isOfBoards)[0] ?? [];
      if (stack) stacks.add(stack);
      const waiting = stack ? itemsOf(stack).filter(isBoard) : [];
      // The latest to be declared, unless the fault is with another.
      const [name, board] =
        boards.find(([, one]) => one === view.fault?.board) ?? latest(boards, view.variables) ?? [];
      const n = (board ?? waiting[0])?.["n"];
      if (!n || n > LARGEST) return undefined;
      const path = board ? pathOf(board.toArray()) : [];
      const badJump = board && view.fault?.type === "move" ? jumpIn(view.fault, board) : undefined;
      const picture = drawPath(n, path, { side: SIDE, badJump });
      return withStack(picture, name ?? "", stack && waiting);
    };
  },
};

/** The last of the first run of names, which are those of the innermost call that has a board. */
function latest(
  boards: [string, KnightBoard][],
  variables: [string, unknown][],
): [string, KnightBoard] | undefined {
  const names = new Map<string, unknown>();
  for (const [name, value] of variables) if (!names.has(name)) names.set(name, value);
  const visible = [...names].filter((entry): entry is [string, KnightBoard] => isBoard(entry[1]));
  return visible.at(-1) ?? boards[0];
}

function jumpIn({ x, y, made }: Record<string, unknown>, board: KnightBoard): Square | undefined {
  if (made || !Number.isFinite(x) || !Number.isFinite(y)) return undefined;
  const [to, from] = [[x, y] as Square, squareOf(board)];
  return isKnightJump(to[0] - from[0], to[1] - from[1]) ? undefined : to;
}

function withStack(picture: Picture, name: string, waiting?: KnightBoard[]): Picture {
  const shapes = [...picture.shapes, label([SIDE / 2, SIDE + 16], name, { colour: "grey" })];
  const height = SIDE + 26;
  if (!waiting) return { ...picture, shapes, height };
  const [left, pitch] = [SIDE + 20, SMALL + 6];
  const shown = waiting.slice(-ACROSS * DOWN).reverse();
  shown.forEach((board, i) => {
    const corner: Point = [left + (i % ACROSS) * pitch, 2 + Math.floor(i / ACROSS) * pitch];
    const rows = board.toArray();
    shapes.push(...shifted(smallBoard(rows.length, pathOf(rows), i === 0), corner));
  });
  const count = `stack: ${counted(waiting.length, "board")}`;
  const middle = left + (ACROSS * pitch) / 2 - 3;
  shapes.push(
    label([middle, SIDE + 16], shown.length > 1 ? `${count}, top first` : count, {
      colour: "grey",
    }),
  );
  const tops = shown.map((board) => squareName(squareOf(board))).join(" ");
  const description = `${picture.description} The ${count}${tops && `, from the top at ${tops}`}.`;
  return { ...picture, shapes, width: left + ACROSS * pitch + 8, height, description };
}

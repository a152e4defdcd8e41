import { steps, type Steps } from "../../document/model.js";
import { insist } from "../../errors.js";
import { label, line } from "../../document/picture.js";
import type { Colour, Picture, Point, Shape } from "../../document/picture.js";
import { counted } from "../../document/wording.js";
import { requireWhole } from "../../input/whole-number.js";
import { pathOf, squareName, type KnightBoard, type Square } from "./board.js";

export const LARGEST_DRAWN = 200;
const LARGEST_NUMBERED = 14;
const MOST_FRAMES = 100;

/** A path on an n × n board. `badJump` is a square that the knight wrongly went to next. */
export function drawPath(
  n: number,
  path: readonly Square[],
  { badJump, side = Math.min(40 * n, 480) }: { badJump?: Square; side?: number } = {},
): Picture {
  requireWhole("For a picture, the board size", n, 1, LARGEST_DRAWN);
  const cell = side / n;
  const clamp = (coordinate: number): number => Math.min(Math.max(coordinate, -0.5), n - 0.5);
  const centre = ([x, y]: Square): Point => [
    2 + (clamp(y) + 0.5) * cell,
    2 + (clamp(x) + 0.5) * cell,
  ];
  const numbered = n <= LARGEST_NUMBERED;
  const shapes: Shape[] = [
    { shape: "box", at: [1, 1], size: [side + 2, side + 2], fill: "paper", outline: "grey" },
  ];
  for (let square = 0; numbered && square < n * n; square++) {
    const [x, y] = [Math.floor(square / n), square % n];
    const at: Point = [2 + y * cell, 2 + x * cell];
    if ((x + y) % 2) shapes.push({ shape: "box", at, size: [cell, cell], fill: "panel" });
  }
  const thickness = Math.min(1.6, cell / 5);
  if (path.length > 1) shapes.push(line(path.map(centre), { colour: "blue", thickness }));
  if (badJump && path.length > 0) {
    const jump = [centre(path[path.length - 1]), centre(badJump)];
    shapes.push(line(jump, { colour: "red", thickness: 3, dashed: true }));
  }
  const radius = Math.min(11, cell * 0.42);
  for (const [i, [x, y]] of (numbered ? path.map(centre) : []).entries()) {
    const isLast = i === path.length - 1;
    const [fill, outline]: Colour[] = isLast ? ["paleAmber", "amber"] : ["paper", "blue"];
    const at: Point = [x - radius, y - radius];
    shapes.push(
      { shape: "box", at, size: [2 * radius, 2 * radius], radius: 11, fill, outline },
      label([x, y], String(i + 1), { size: radius < 11 || i > 98 ? 11 : 12, bold: isLast }),
    );
  }
  if (badJump) shapes.push(label(centre(badJump), "×", { colour: "red", size: 30, bold: true }));
  const route = path.length <= 36 ? `: ${path.map(squareName).join(" ")}` : "";
  const fault = badJump ? ` The jump to ${squareName(badJump)} is marked as wrong.` : "";
  const description = `A path through ${counted(path.length, "square")} of the ${n} × ${n} board${route}.${fault}`;
  return { kind: "picture", width: side + 4, height: side + 4, shapes, description };
}

/** Boards side by side, each with some squares marked, and named by its caption. */
export function drawSquares(n: number, boards: Record<string, number[][]>): Steps {
  insist(
    Object(boards) === boards &&
      Object.values(boards).every((squares) => squares?.every?.(Array.isArray)),
    "draw.squares needs a size, and lists of squares by caption, as in { Corner: [[0, 0]] }.",
  );
  return steps(
    Object.entries(boards).map(([caption, squares]) => {
      const board = drawPath(n, []);
      const cell = (board.width - 4) / n;
      const marks = squares.map(([x, y]) =>
        label([2 + (y + 0.5) * cell, 2 + (x + 0.5) * cell], "●", { colour: "blue", size: 20 }),
      );
      const names = squares.map(([x, y]) => squareName([x, y])).join(" ");
      const description = `The ${n} × ${n} board, with these squares marked: ${names}.`;
      return { ...board, shapes: [...board.shapes, ...marks], description, caption };
    }),
  );
}

export function drawTour(board: KnightBoard): Picture {
  insist(board?.toArray, "draw.tour needs a KnightBoard.");
  const rows = board.toArray();
  return drawPath(rows.length, pathOf(rows));
}

/** Boards in the order that a search took them from its stack, saying when it had to back up. */
export function drawSearch(boards: readonly KnightBoard[]): Steps {
  insist(
    Array.isArray(boards) && boards.every((board) => board?.toArray),
    "draw.search needs a list of KnightBoards.",
  );
  requireWhole("For pictures, the number of boards", boards.length, 1, MOST_FRAMES);
  return steps(
    boards.map((board, i) => {
      const rows = board.toArray();
      const undone = i > 0 ? boards[i - 1].getMoveCount() + 1 - board.getMoveCount() : 0;
      const square = squareName([board.getCurrentX(), board.getCurrentY()]);
      const caption =
        undone > 0 ? `Stuck. Back ${undone}, then to ${square}` : `${i ? "On to" : "At"} ${square}`;
      return {
        ...drawPath(rows.length, pathOf(rows), { side: Math.min(30 * rows.length, 360) }),
        caption,
      };
    }),
  );
}

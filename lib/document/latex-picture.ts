import { escapeCharacters } from "./latex-text.js";
import type { Box, Colour, Line, Picture, Point, Shape } from "./picture.js";

const POINTS_PER_PIXEL = 0.62;
const WIDEST = 440;
const TALLEST = 600;
/** LaTeX builds a slanted line from dots, and runs out of memory after so many. */
const MOST_SEGMENTS = 420;

export function isDrawable({ shapes }: Picture): boolean {
  const segments = shapes.map((shape) => (shape.shape === "line" ? shape.points.length : 0));
  return segments.reduce((sum, count) => sum + count, 0) <= MOST_SEGMENTS;
}

/** A picture in LaTeX's own `picture` environment, which needs no drawing package. */
export function latexPicture({ width, height, shapes }: Picture): string {
  const scale = Math.min(POINTS_PER_PIXEL, WIDEST / width, TALLEST / height);
  const drawn = shapes.flatMap((shape) => commands(shape, height));
  return [
    `\\scalebox{${scale.toFixed(3)}}{\\begin{picture}(${round(width)},${round(height)})`,
    ...drawn,
    "\\end{picture}}",
  ].join("%\n");
}

function commands(shape: Shape, height: number): string[] {
  const flipped = ([x, y]: Point): Point => [x, height - y];
  if (shape.shape === "line") {
    const via = shape.via && flipped(shape.via);
    return strokes({ ...shape, via, points: shape.points.map(flipped) });
  }
  if (shape.shape === "box") return box({ ...shape, at: flipped(shape.at) });
  const text = `${shape.bold ? "\\bfseries " : ""}${escapeCharacters(shape.text)}`;
  const sized = `\\scalebox{${round(shape.size / 11)}}{\\sffamily ${text}}`;
  return [`\\put${pair(flipped(shape.at))}{\\makebox(0,0){\\color{${shape.colour}}${sized}}}`];
}

function box({ at: [x, top], size: [width, height], fill, outline }: Box): string[] {
  const inset = outline ? 1 : 0;
  const y = top - height;
  return [
    ...(outline ? [rule([x, y], [width, height], outline)] : []),
    rule([x + inset, y + inset], [width - 2 * inset, height - 2 * inset], fill),
  ];
}

function strokes({ points, via, colour, thickness }: Line): string[] {
  return points.slice(1).map((end, i) => {
    const start = points[i];
    const [dx, dy] = [Math.abs(end[0] - start[0]), Math.abs(end[1] - start[1])];
    if (!via && (dx === 0 || dy === 0)) {
      const corner = start.map((at, axis) => Math.min(at, end[axis]) - thickness / 2) as Point;
      return rule(corner, [dx + thickness, dy + thickness], colour);
    }
    const bend = via ?? ([(start[0] + end[0]) / 2, (start[1] + end[1]) / 2] as Point);
    const dots = Math.ceil(Math.hypot(dx, dy) * (via ? 2 : 1.2));
    const curve = `\\qbezier[${dots}]${pair(start)}${pair(bend)}${pair(end)}`;
    return `\\put(0,0){\\color{${colour}}\\linethickness{${round(thickness * 0.8)}pt}${curve}}`;
  });
}

function rule(at: Point, [width, height]: Point, colour: Colour): string {
  return `\\put${pair(at)}{\\color{${colour}}\\rule{${round(width)}pt}{${round(height)}pt}}`;
}

function pair(point: Point): string {
  return `(${point.map(round).join(",")})`;
}

function round(value: number): number {
  return Number(value.toFixed(1));
}

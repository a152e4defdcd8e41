// Where a graph's vertices and weights go. The same graph is always drawn in the same way.
import type { Point } from "../../document/picture.js";
import type { Graph } from "../../input/graph.js";
import { seededRandom } from "../../measure/random.js";

type Link = [from: number, to: number];

const TRIES = 4;
const MOVES_EACH = 300;
/** What each fault costs, where an edge between neighbouring cells costs 1. */
const [CROSSING, GRAZE, BACKWARD, DEPTH] = [16, 60, 0.8, 0.4];
const CLEARANCE = 0.42;

/** A cell of a small grid for each vertex, found by annealing: few crossings, and short edges. */
export function cellsFor({ vertices, edges }: Graph): Point[] {
  const links = edges
    .map(({ from, to }): Link => [vertices.indexOf(from), vertices.indexOf(to)])
    .filter(([from, to]) => from !== to);
  const isDirected = edges.every((edge) => edge.isDirected);
  const random = seededRandom("graph");
  const columns = vertices.length > 10 ? 5 : 4;
  const rows = Math.max(3, Math.ceil((1.7 * vertices.length) / columns));
  const grid = Array.from({ length: columns * rows }, (_, i): Point => [
    i % columns,
    Math.floor(i / columns),
  ]);
  const costOf = (cells: Point[]): number => cost(cells, vertices.length, links, isDirected);
  let [best, least] = [grid, Infinity];
  for (let tries = 0; tries < TRIES; tries++) {
    const cells = random.shuffled(grid);
    const moves = MOVES_EACH * vertices.length;
    for (let move = 0, now = costOf(cells); move < moves; move++) {
      const [i, k] = [random.integer(0, vertices.length - 1), random.integer(0, grid.length - 1)];
      [cells[i], cells[k]] = [cells[k], cells[i]];
      const next = costOf(cells);
      const slack = -Math.log(random.integer(1, 1000) / 1000) * CROSSING * (1 - move / moves) ** 2;
      if (next <= now + slack) now = next;
      else [cells[i], cells[k]] = [cells[k], cells[i]];
      if (now < least) [best, least] = [cells.slice(0, vertices.length), now];
    }
  }
  const [left, top] = [0, 1].map((axis) => Math.min(...best.map((cell) => cell[axis])));
  return best.map(([x, y]) => [x - left, y - top]);
}

function cost(cells: Point[], count: number, links: Link[], isDirected: boolean): number {
  // The first vertex is usually the start, and reads best at the left.
  let sum = cells[0][0];
  for (let k = 0; k < count; k++) sum += DEPTH * cells[k][1];
  for (let i = 0; i < links.length; i++) {
    const a = cells[links[i][0]];
    const b = cells[links[i][1]];
    sum += (a[0] - b[0]) ** 2 + 1.4 * (a[1] - b[1]) ** 2;
    if (isDirected && b[0] < a[0]) sum += BACKWARD;
    for (let k = 0; k < count; k++)
      if (cells[k] !== a && cells[k] !== b && distanceTo(cells[k], a, b) < CLEARANCE) sum += GRAZE;
    for (let k = 0; k < i; k++)
      if (doCross(a, b, cells[links[k][0]], cells[links[k][1]])) sum += CROSSING;
  }
  return sum;
}

export function doCross(a: Point, b: Point, c: Point, d: Point): boolean {
  return turn(a, b, c) * turn(a, b, d) < 0 && turn(c, d, a) * turn(c, d, b) < 0;
}

function turn(a: Point, b: Point, c: Point): number {
  return (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
}

/** From a point to the line from `a` to `b`. */
export function distanceTo(point: Point, a: Point, b: Point): number {
  const dx = b[0] - a[0];
  const dy = b[1] - a[1];
  const along = ((point[0] - a[0]) * dx + (point[1] - a[1]) * dy) / (dx * dx + dy * dy || 1);
  const t = Math.max(0, Math.min(1, along));
  return Math.sqrt((a[0] + t * dx - point[0]) ** 2 + (a[1] + t * dy - point[1]) ** 2);
}

export function between(a: Point, b: Point, share: number): Point {
  return [a[0] + share * (b[0] - a[0]), a[1] + share * (b[1] - a[1])];
}

const SHARES = [0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82];
const ROOM = 22;

/** For each line, the point nearest its middle that is clear of the other lines and labels. */
export function labelSpots(lines: [Point, Point][]): Point[] {
  const spots: Point[] = [];
  for (const own of lines) {
    const roomAt = (spot: Point): number =>
      Math.min(
        ROOM,
        ...lines.map((other) => (other === own ? ROOM : 1.5 * distanceTo(spot, ...other))),
        ...[...spots, ...own].map((taken) => distanceTo(spot, taken, taken)),
      );
    const choices = SHARES.map((share) => between(...own, share));
    spots.push(choices.reduce((best, spot) => (roomAt(spot) > roomAt(best) + 0.01 ? spot : best)));
  }
  return spots;
}

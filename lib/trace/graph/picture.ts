import { label, line, tile, tileWidth } from "../../document/picture.js";
import type { Look, Picture, Point, Shape } from "../../document/picture.js";
import { graphText, type Edge, type Graph } from "../../input/graph.js";
import type { Value } from "../../input/value.js";
import { between, cellsFor, distanceTo, labelSpots } from "./layout.js";

/** What has been done to a graph. Whatever is `quiet` has not been reached. */
export interface Progress {
  vertex(vertex: Value): { look: Look; note?: string };
  edge?(edge: Edge): Look;
  /** The same, in words. */
  says: string;
}

export interface Layout {
  width: number;
  height: number;
  /** A vertex's width and height. */
  size: Point;
  centres: Point[];
  /** Each edge's two ends, and where its weight goes. */
  lines: [Point, Point][];
  spots: Point[];
}

const MOST_VERTICES = 16;
const MOST_EDGES = 32;
const MARGIN = 24;
const layouts = new WeakMap<Graph, Layout>();

export function isDrawn({ vertices, edges }: Graph): boolean {
  return vertices.length <= MOST_VERTICES && edges.length <= MOST_EDGES;
}

export function layoutOf(graph: Graph): Layout {
  if (!layouts.has(graph)) layouts.set(graph, layoutOn(graph, cellsFor(graph), [62, 60]));
  return layouts.get(graph)!;
}

/** `gap` is the space between vertices in neighbouring cells. */
export function layoutOn({ vertices, edges }: Graph, cells: Point[], gap: Point): Layout {
  const size: Point = [tileWidth(vertices.map(String), 28), 28];
  const centres = cells.map(
    (cell) => cell.map((at, i) => MARGIN + size[i] / 2 + at * (size[i] + gap[i])) as Point,
  );
  const lines = edges.map(({ from, to }): [Point, Point] => {
    const [a, b] = [from, to].map((vertex) => centres[vertices.indexOf(vertex)]);
    // A loop is drawn to the left of its vertex.
    if (a === b)
      return [
        [a[0] - size[0] / 2, a[1]],
        [a[0] - size[0] / 2 - 16, a[1]],
      ];
    const [dx, dy] = [b[0] - a[0], b[1] - a[1]];
    const hasTwin = edges.some((other) => other.from === to && other.to === from);
    const aside = hasTwin ? 7 / Math.hypot(dx, dy) : 0;
    const [start, end] = [a, b].map(([x, y]): Point => [x + dy * aside, y - dx * aside]);
    const inside = Math.min((size[0] / 2 + 1) / Math.abs(dx), (size[1] / 2 + 1) / Math.abs(dy));
    return [between(start, end, inside), between(end, start, inside)];
  });
  const [width, height] = [0, 1].map(
    (i) => Math.max(...centres.map((centre) => centre[i])) + size[i] / 2 + MARGIN,
  );
  return { width, height, size, centres, lines, spots: labelSpots(lines) };
}

/** It is laid out only when it is looked at, since the text formats leave it out. */
export function graphPicture(
  graph: Graph,
  progress: Progress,
  layout = (): Layout => layoutOf(graph),
): Picture | undefined {
  if (!isDrawn(graph)) return undefined;
  return {
    kind: "picture",
    description: `The graph ${graphText(graph)}. ${progress.says}`,
    get width() {
      return layout().width;
    },
    get height() {
      return layout().height;
    },
    get shapes() {
      return shapesOf(graph, progress, layout());
    },
  };
}

const strokes = {
  quiet: { colour: "grey", thickness: 1 },
  plain: { colour: "blue", thickness: 3 },
  active: { colour: "amber", thickness: 4.5 },
  wrong: { colour: "red", thickness: 3 },
} as const;

function shapesOf({ vertices, edges }: Graph, progress: Progress, layout: Layout): Shape[] {
  const { size, centres, lines, spots } = layout;
  const drawnEdges = edges.flatMap((edge, i) => {
    const stroke = strokes[progress.edge?.(edge) ?? "quiet"];
    if (edge.from === edge.to) {
      const loop = headOf(lines[i][1], lines[i][0], 16);
      return line([...loop, loop[0]], stroke);
    }
    const head = edge.isDirected ? [line(headOf(...lines[i], 9), { ...stroke, thickness: 2 })] : [];
    return [line(lines[i], stroke), ...head];
  });
  const weights = edges.flatMap(({ weight }, i) =>
    weight === undefined ? [] : tag(spots[i], String(weight), "paper"),
  );
  const drawnVertices = vertices.flatMap((vertex, i) => {
    const { look, note } = progress.vertex(vertex);
    const [x, y] = centres[i];
    const [box, name] = tile([x - size[0] / 2, y - size[1] / 2], size, String(vertex), look);
    return [
      { ...box, radius: size[1] / 2 },
      { ...name, bold: look !== "quiet" },
      ...(note
        ? tag(cornerFor(centres[i], note, layout), note, look === "quiet" ? "grey" : "blue")
        : []),
    ];
  });
  return [...drawnEdges, ...weights, ...drawnVertices];
}

/** The corner of a vertex at which a note hides the least of any edge. */
function cornerFor([x, y]: Point, note: string, { size, lines }: Layout): Point {
  const [dx, dy] = [size[0] / 2 + 3.5 * note.length - 4, size[1] / 2 + 3];
  const corners: Point[] = [
    [x + dx, y - dy],
    [x - dx, y - dy],
    [x + dx, y + dy],
    [x - dx, y + dy],
  ];
  const roomAt = (at: Point): number => Math.min(16, ...lines.map((one) => distanceTo(at, ...one)));
  return corners.reduce((best, at) => (roomAt(at) > roomAt(best) + 0.5 ? at : best));
}

/** An arrow's head at `tip`. */
function headOf(tail: Point, tip: Point, length: number): Point[] {
  const base = between(tip, tail, length / Math.hypot(tip[0] - tail[0], tip[1] - tail[1]));
  const [dx, dy] = [(tip[0] - base[0]) / 2, (tip[1] - base[1]) / 2];
  return [[base[0] + dy, base[1] - dx], tip, [base[0] - dy, base[1] + dx]];
}

/** Text on a patch that hides the lines under it. */
function tag([x, y]: Point, text: string, fill: "paper" | "grey" | "blue"): Shape[] {
  const width = 6 + 7 * text.length;
  return [
    { shape: "box", at: [x - width / 2, y - 7], size: [width, 14], radius: 4, fill },
    label([x, y], text, { size: 12, colour: fill === "paper" ? "ink" : "paper" }),
  ];
}

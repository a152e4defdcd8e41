/** A drawing as data, in pixels from the top left, so that it can become SVG or LaTeX. */
export interface Picture {
  kind: "picture";
  width: number;
  height: number;
  shapes: Shape[];
  /** What the picture shows, for a reader who cannot see it. */
  description: string;
  caption?: string;
  /** The same picture in characters. Without it, the text formats leave the picture out. */
  ascii?: string;
}

export type Point = [x: number, y: number];
export type Shape = Box | Line | Label;

export interface Box {
  shape: "box";
  at: Point;
  size: Point;
  fill: Colour;
  outline?: Colour;
  radius?: number;
}

export interface Line {
  shape: "line";
  points: Point[];
  colour: Colour;
  thickness: number;
  /** Bends a two-point line towards this point. */
  via?: Point;
  dashed?: boolean;
}

/** Text centred on a point. */
export interface Label {
  shape: "label";
  at: Point;
  text: string;
  colour: Colour;
  size: number;
  bold?: boolean;
}

export const palette = {
  paper: "#ffffff",
  ink: "#1f2933",
  grey: "#5f6b76",
  rule: "#b8c1ca",
  panel: "#eef1f4",
  blue: "#1c5fa8",
  paleBlue: "#d8e8fa",
  amber: "#9a5b00",
  paleAmber: "#ffe2a3",
  red: "#b3261e",
  paleRed: "#fbd9d5",
} as const;
export type Colour = keyof typeof palette;

export function label(at: Point, text: string, style: Partial<Label> = {}): Label {
  return { shape: "label", at, text, colour: "ink", size: 13, ...style };
}

export function line(points: Point[], style: Partial<Line> = {}): Line {
  return { shape: "line", points, colour: "grey", thickness: 1.5, ...style };
}

export function segment(from: Point, to: Point, style?: Partial<Line>): Line {
  return line([from, to], style);
}

/** The same shapes moved right and down, to be part of a larger picture. */
export function shifted(shapes: readonly Shape[], [dx, dy]: Point): Shape[] {
  const moved = ([x, y]: Point): Point => [x + dx, y + dy];
  return shapes.map((shape) =>
    shape.shape === "line"
      ? { ...shape, points: shape.points.map(moved), via: shape.via && moved(shape.via) }
      : { ...shape, at: moved(shape.at) },
  );
}

const tileLooks = {
  plain: { fill: "paleBlue", outline: "blue" },
  quiet: { fill: "panel", outline: "rule" },
  active: { fill: "paleAmber", outline: "amber" },
  wrong: { fill: "paleRed", outline: "red" },
} as const;
export type Look = keyof typeof tileLooks;

/** A box with text in it. The tiles that matter are bold as well as coloured. */
export function tile([x, y]: Point, [width, height]: Point, text: string, look: Look): Shape[] {
  const bold = look === "active" || look === "wrong";
  return [
    { shape: "box", at: [x, y], size: [width, height], radius: 3, ...tileLooks[look] },
    label([x + width / 2, y + height / 2], text, { bold }),
  ];
}

/** A tile width that fits the longest of these texts. */
export function tileWidth(texts: string[], least: number = 26): number {
  return Math.max(least, ...texts.map((text) => 10 + 8 * [...text].length));
}

export const SLOT_HEIGHT = 21;

/** An open-topped box of values, bottom first, whose floor's left end is at `corner`. */
export function stackShapes<Value>(
  values: readonly Value[],
  { corner: [x, y], width, room }: { corner: Point; width: number; room: number },
  lookOf: (value: Value, height: number) => Look,
): Shape[] {
  const [top, right] = [y - room * SLOT_HEIGHT - 4, x + width + 6];
  return [
    line([
      [x, top],
      [x, y],
      [right, y],
      [right, top],
    ]),
    ...values.flatMap((value, height) => {
      const at: Point = [x + 3, y - 1 - (height + 1) * SLOT_HEIGHT];
      return tile(at, [width, SLOT_HEIGHT - 2], String(value), lookOf(value, height));
    }),
  ];
}

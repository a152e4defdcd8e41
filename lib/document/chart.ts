import { InputError } from "../errors.js";
import { chartSpec } from "./chart-spec.js";

export interface Chart {
  kind: "chart";
  description: string;
  spec: object;
}

export interface ChartPoint {
  x: number;
  y: number;
  /** The spread of a measurement, drawn as a whisker. */
  low?: number;
  high?: number;
}

export interface ChartOptions {
  /** State the finding, not the subject. */
  title: string;
  /** The axes' names, with their units. */
  x: string;
  y: string;
  log?: "x" | "y" | "both";
  /** Series by name. Each is labelled where it ends. */
  lines: Record<string, ChartPoint[]>;
  bars?: Record<string, ChartPoint[]>;
}

/** A Vega-Lite chart of lines, and optionally bars. */
export function chart(options: ChartOptions): Chart {
  const series = Object.entries({ ...options.bars, ...options.lines });
  if (series.length === 0) throw new InputError("A chart needs at least one line.");
  for (const [name, points] of series) requireDrawable(name, points, options.log);
  const ranges = series.map(([name, points]) => {
    const [first, last] = [points[0], points[points.length - 1]];
    return `${name} goes from ${brief(first.y)} at ${first.x} to ${brief(last.y)} at ${last.x}.`;
  });
  const description = [`${options.title}.`, `${options.y} against ${options.x}.`, ...ranges];
  return {
    kind: "chart",
    description: description.join(" "),
    spec: chartSpec(options, description.join(" ")),
  };
}

function requireDrawable(name: string, points: ChartPoint[], log: ChartOptions["log"]): void {
  if (points.length === 0) throw new InputError(`The series "${name}" has no points.`);
  for (const axis of ["x", "y"] as const) {
    for (const { [axis]: value } of points) {
      const where = `The series "${name}" has ${axis} = ${value}`;
      if (!Number.isFinite(value)) throw new InputError(`${where}, which is not a finite number.`);
      if (value <= 0 && (log === axis || log === "both")) {
        throw new InputError(`${where}, which a log scale cannot show.`);
      }
    }
  }
}

function brief(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(3));
}

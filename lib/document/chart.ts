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
  lines?: Record<string, ChartPoint[]>;
  bars?: Record<string, ChartPoint[]>;
}

/** A Vega-Lite chart of lines, bars or both. */
export function chart(options: ChartOptions): Chart {
  for (const name of ["title", "x", "y"] as const) {
    if (typeof options?.[name] === "string") continue;
    throw new InputError(
      `A chart needs a title and a name for each axis, as text, in { title, x, y, lines }. It has no ${name}.`,
    );
  }
  for (const name of ["lines", "bars"] as const) {
    const given: unknown = options[name] ?? {};
    if (!Array.isArray(given) && Object(given) === given) continue;
    throw new InputError(
      `A chart's ${name} are lists by name, as in ${name}: { mine: [{ x: 1, y: 2 }] }.`,
    );
  }
  if (![undefined, "x", "y", "both"].includes(options.log)) {
    throw new InputError('A chart\'s log is "x", "y" or "both".');
  }
  const series = Object.entries({ ...options.bars, ...options.lines });
  if (series.length === 0)
    throw new InputError("A chart needs at least one series, in lines or bars.");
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
  if (!Array.isArray(points) || !points.every((point) => Object(point) === point)) {
    throw new InputError(`The series "${name}" must be a list of points, each as { x: 1, y: 2 }.`);
  }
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

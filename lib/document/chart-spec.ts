import type { ChartOptions, ChartPoint } from "./chart.js";

const [WIDTH, HEIGHT, LABEL_HEIGHT] = [420, 250, 15];
const colours = ["#1c5fa8", "#b45309", "#1b6e3c", "#8b3a8f", "#5f6b76"];
const dashes = [[1, 0], [6, 3], [2, 3], [8, 3, 2, 3], [1, 4]]; // prettier-ignore

/** The spec keeps to what Vega-Lite 5.6 accepts, because that is what JupyterLab draws. */
export function chartSpec(options: ChartOptions, description: string): object {
  const series = Object.entries({ ...options.lines, ...options.bars });
  const names = series.map(([name]) => name);
  const all = series.flatMap(([, points]) => points);
  const logY = options.log === "y" || options.log === "both";
  const logX = options.log === "x" || options.log === "both";
  const heights = all.flatMap(({ y, low, high }) => [y, low ?? y, high ?? y]);
  const yDomain = logY ? decadesAround(heights) : linearRange(heights);
  const xs = all.map(({ x }) => x);
  const x = { field: "x", type: "quantitative", title: options.x, ...xAxis(xs, logX) };
  const y = { field: "y", type: "quantitative", title: options.y, ...yAxis(yDomain, logY) };
  const bySeries = (range: unknown[]): object => ({
    field: "series",
    type: "nominal",
    legend: null,
    scale: { domain: names, range },
  });
  const color = bySeries(colours);
  const lines = rowsOf(options.lines ?? {});
  const bars = rowsOf(options.bars ?? {});
  const spread = lines.filter((row) => row.low !== undefined);
  const barWidth = Math.max(1, (0.7 * WIDTH) / (new Set(xs).size + 1));
  const layers: [object[], object, object][] = [
    [bars, { type: "bar", opacity: 0.55, width: barWidth }, { y }],
    [spread, { type: "rule" }, { y: { ...y, field: "low" }, y2: { field: "high" } }],
    [lines, { type: "line", strokeWidth: 2 }, { y, strokeDash: bySeries(dashes) }],
    [lines, { type: "circle", opacity: 1, size: lines.length > 60 ? 10 : 34 }, { y }],
    [
      endLabels(series, yDomain, logY),
      { type: "text", align: "left", dx: 9, fontSize: 13, fontWeight: "bold" },
      { y, text: { field: "series" } },
    ],
  ];
  const drawn = layers
    .filter(([values]) => values.length > 0)
    .map(([values, mark, more]) => ({ data: { values }, mark, encoding: { x, color, ...more } }));
  return {
    $schema: "https://vega.github.io/schema/vega-lite/v5.json",
    description,
    title: { text: options.title, anchor: "start", fontSize: 15, offset: 12 },
    width: WIDTH,
    height: HEIGHT,
    background: "white",
    layer: [...drawn, tooltipLayer(series, x)],
    config: {
      view: { stroke: null },
      axis: { labelFontSize: 12, titleFontSize: 13, titleFontWeight: 400, gridColor: "#e6e9ec" },
    },
  };
}

/** Pointing anywhere picks the nearest x, and lists every series there. */
function tooltipLayer(series: [string, ChartPoint[]][], x: { title: string }): object {
  const rows = new Map<number, Record<string, number>>();
  series.forEach(([, points], i) => {
    for (const { x, y } of points) rows.set(x, { x, ...rows.get(x), [`y${i}`]: y });
  });
  // Vega-Lite puts a title between quotes in an expression, as it stands.
  const titled = (text: string): string => text.replaceAll('"', "″").replaceAll("\\", "∖");
  const select = {
    type: "point",
    encodings: ["x"],
    nearest: true,
    on: "mouseover",
    clear: "mouseout",
  };
  return {
    data: { values: [...rows.values()] },
    transform: series.map((_, i) => ({
      calculate: `isValid(datum.y${i}) ? format(datum.y${i}, abs(datum.y${i}) < 1000 ? '.4~r' : ',.0f') : '–'`,
      as: `shown${i}`,
    })),
    params: [{ name: "pointed", select }],
    mark: { type: "rule", color: "#5f6b76", aria: false },
    encoding: {
      x,
      opacity: { condition: { param: "pointed", empty: false, value: 0.6 }, value: 0 },
      tooltip: [
        { field: "x", type: "quantitative", title: titled(x.title), format: "," },
        ...series.map(([name], i) => ({ field: `shown${i}`, title: titled(name) })),
      ],
    },
  };
}

function rowsOf(series: Record<string, ChartPoint[]>): (ChartPoint & { series: string })[] {
  return Object.entries(series).flatMap(([name, points]) =>
    points.map(({ x, y, low, high }) => ({
      series: name,
      x,
      y,
      ...(low !== undefined && high !== undefined && { low, high }),
    })),
  );
}

function xAxis(xs: number[], log: boolean): object {
  if (log) {
    const [least, most] = extent(xs);
    const ticks = decades(decadesAround(xs)).flatMap((tick) =>
      most / least < 100 ? [tick, 2 * tick, 5 * tick] : [tick],
    );
    const values = ticks.filter((tick) => tick >= least && tick <= most);
    return { scale: { type: "log", nice: false }, axis: { values, format: ",", grid: false } };
  }
  const whole = xs.every(Number.isInteger) && { tickMinStep: 1, format: ",d" };
  return { scale: { zero: false, nice: false, padding: 8 }, axis: { grid: false, ...whole } };
}

function yAxis(domain: number[], log: boolean): object {
  if (!log) return { scale: { domain, nice: true }, axis: { tickCount: 6 } };
  return { scale: { type: "log", domain }, axis: { values: decades(domain), format: ",.1~r" } };
}

/** Where each series ends, moved up just enough that no two labels overlap. */
function endLabels(series: [string, ChartPoint[]][], domain: number[], log: boolean): object[] {
  const scale = log ? Math.log10 : (value: number): number => value;
  const gap = ((scale(domain[1]) - scale(domain[0])) * LABEL_HEIGHT) / HEIGHT;
  const ends = series.map(([name, points]) => ({ name, ...points[points.length - 1] }));
  let floor = -Infinity;
  return ends
    .sort((a, b) => a.y - b.y)
    .map(({ name, x, y }) => {
      const height = Math.max(scale(y), floor);
      floor = height + gap;
      return { series: name, x, y: Number((log ? 10 ** height : height).toPrecision(4)) };
    });
}

function extent(values: number[]): number[] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function linearRange(values: number[]): number[] {
  return extent([0, ...values]);
}

function decadesAround(values: number[]): number[] {
  const [least, most] = extent(values).map(Math.log10);
  return [Math.floor(least), Math.ceil(most)].map((power) => Number(`1e${power}`));
}

function decades([least, most]: number[]): number[] {
  const [first, last] = [least, most].map((value) => Math.round(Math.log10(value)));
  return Array.from({ length: last - first + 1 }, (_, i) => Number(`1e${first + i}`));
}

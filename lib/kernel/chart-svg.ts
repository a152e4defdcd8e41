import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import type * as Vega from "vega";
import type * as VegaLite from "vega-lite";
import type { MimeBundle } from "../notebook/types.js";
import { requireCached } from "./code-cache.js";

const chartType = "application/vnd.vegalite.v5+json";
const svgType = "image/svg+xml";

export function lacksChartSvg(bundle: MimeBundle): boolean {
  return chartType in bundle && !(svgType in bundle);
}

/** Adds the picture that viewers without Vega show in place of a chart. */
export async function withChartSvg(bundle: MimeBundle): Promise<MimeBundle> {
  if (!lacksChartSvg(bundle)) return bundle;
  return { ...bundle, [svgType]: await chartSvg(bundle[chartType]) };
}

/** Draws a Vega-Lite spec. It fetches nothing, and gives the same text every time. */
export function chartSvg(spec: unknown): Promise<string> {
  // One at a time, because Vega numbers the ids in its SVG from a single counter.
  const drawing = lastDrawing.then(() => draw(spec));
  lastDrawing = drawing.catch(() => {});
  return drawing;
}

let lastDrawing: Promise<unknown> = Promise.resolve();

async function draw(spec: unknown): Promise<string> {
  const { vega, vegaLite } = (libraries ??= loadLibraries());
  vega.resetSVGDefIds();
  const errors: unknown[] = [];
  const logger = vega.logger(vega.Error, undefined, (_method, _level, [error]) => {
    errors.push(error);
  });
  const loader = vega.loader();
  loader.load = async (url) => {
    errors.push(`its data must be in the chart itself, not at ${url}`);
    return "[]";
  };
  try {
    // Vega marks the rows it is given, so it gets a copy.
    const compiled = vegaLite.compile(structuredClone(spec) as VegaLite.TopLevelSpec, { logger });
    const view = new vega.View(vega.parse(compiled.spec), { renderer: "none", logger, loader });
    const svg = await view.toSVG().finally(() => view.finalize());
    if (errors.length === 0) return svg;
  } catch (error) {
    errors.push(error);
  }
  const [cause] = errors;
  throw new Error(`The chart cannot be drawn: ${cause instanceof Error ? cause.message : cause}`);
}

interface Libraries {
  vega: typeof Vega & { resetSVGDefIds(): void };
  vegaLite: typeof VegaLite;
}
let libraries: Libraries | undefined;

/** The single-file builds load several times faster, and never measure text with a canvas. */
function loadLibraries(): Libraries {
  const { resolve } = createRequire(import.meta.url);
  const buildOf = (name: string): string => join(dirname(resolve(name)), `${name}.min.js`);
  const vega = requireCached<Libraries["vega"]>(buildOf("vega"));
  return { vega, vegaLite: requireCached(buildOf("vega-lite"), { vega }) };
}

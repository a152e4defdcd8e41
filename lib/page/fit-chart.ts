import { asRecord } from "./record.js";

type Spec = Record<string, unknown>;

/** Text that is shrunk this much can still be read. */
const smallestScale = 0.88;
const titleCharacterWidth = 8.5;

/**
 * A Vega-Lite spec for a column `room` pixels wide. A chart that would have to shrink too far gets
 * a narrower plot instead, with text of the same size.
 */
export function fitChart(spec: Spec, drawnWidth: number, room: number): Spec {
  if (spec.width === "container") return { ...spec, width: room };
  const width = Math.floor(room / smallestScale);
  if (typeof spec.width !== "number" || !(drawnWidth > width) || !isOnePlot(spec)) return spec;
  const ratio = Math.max(0.3, 1 - (drawnWidth - width) / spec.width);
  return {
    ...withNarrowerBars(spec, ratio),
    width,
    autosize: { type: "fit-x", contains: "padding" },
    title: wrapped(spec.title, Math.floor(width / titleCharacterWidth)),
  };
}

function isOnePlot({ mark, layer, encoding }: Spec): boolean {
  const isSplit = ["row", "column", "facet"].some((channel) => channel in asRecord(encoding));
  return Boolean(mark ?? layer) && !isSplit;
}

function withNarrowerBars(spec: Spec, ratio: number): Spec {
  if (Array.isArray(spec.layer)) {
    return { ...spec, layer: spec.layer.map((layer) => withNarrowerBars(asRecord(layer), ratio)) };
  }
  const mark = asRecord(spec.mark);
  if (mark.type !== "bar" || typeof mark.width !== "number") return spec;
  return { ...spec, mark: { ...mark, width: mark.width * ratio } };
}

function wrapped(title: unknown, length: number): unknown {
  const settings = typeof title === "string" ? { text: title } : asRecord(title);
  if (typeof settings.text !== "string") return title;
  const lines = settings.text.match(RegExp(`\\S.{0,${length}}(?!\\S)|\\S+`, "g")) ?? [];
  return { ...settings, text: lines.map((line) => line.trimEnd()) };
}

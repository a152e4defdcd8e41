// Swaps each chart's still picture for an interactive one.
import type { Loader, Spec, View } from "vega";
import embed, { type Mode, type VisualizationSpec } from "vega-embed";
import { expressionInterpreter } from "vega-interpreter";
import { escapeHtml } from "../document/escape.js";
import { fitChart } from "./fit-chart.js";
import { offer } from "./pack-names.js";
import { asRecord, asText } from "./record.js";

const pack = { upgrade };
export type VegaPack = typeof pack;
Object.assign(globalThis, { [offer]: pack });

async function upgrade(figure: Element): Promise<void> {
  const { mode, spec } = JSON.parse(figure.querySelector(":scope > script")?.textContent ?? "");
  // A chart in a folded solution has no width yet.
  const room = figure.clientWidth || (figure.closest("main")?.clientWidth ?? 560);
  const still = figure.querySelector(":scope > .nb-drawing > svg");
  const fitted =
    mode === "vega-lite" ? fitChart(spec, Number(still?.getAttribute("width")), room) : spec;
  // `usermeta` can override the options below, and `$schema` only draws a warning about versions.
  const inert = { ...fitted, usermeta: undefined, $schema: undefined } as VisualizationSpec;
  const drawing = Object.assign(document.createElement("div"), { className: "nb-drawing" });
  let wantsData = false;
  const refuse = (): Promise<never> => Promise.reject(new Error("this page fetches nothing"));
  const load = (): Promise<never> => ((wantsData = true), refuse());
  const { finalize, view } = await embed(drawing, inert, {
    mode: mode as Mode,
    renderer: "svg",
    actions: false,
    defaultStyle: false,
    ast: true,
    expr: expressionInterpreter,
    loader: { load, http: load, file: load, sanitize: refuse } as Loader,
    patch: withPlainInputs,
    tooltip: { formatTooltip },
  });
  if (wantsData) return finalize();
  answerTaps(view);
  drawing.setAttribute("aria-label", asText(spec.description) ?? "Chart");
  figure.firstElementChild?.replaceWith(drawing);
}

/** Vega hides a tooltip as the finger lifts. This keeps it until the next touch or scroll. */
function answerTaps(view: View): void {
  const showTooltip = (view.tooltip as unknown as () => (...args: unknown[]) => void)();
  view.addEventListener("click", (event, item) => {
    showTooltip(undefined, event, item, asRecord(item).tooltip);
    // Where it fits on neither side of the finger, Vega lets it run off the left of the screen.
    const style = document.getElementById("vg-tooltip-element")?.style;
    if (style) style.left = `max(4px, ${style.left})`;
    const hidden = new AbortController();
    const hide = (): void => (showTooltip(undefined, event, item, undefined), hidden.abort());
    // A scroll that ended before the tap may be reported after it.
    const [top, { signal }] = [scrollY, hidden];
    addEventListener("scroll", () => scrollY !== top && hide(), { signal });
    addEventListener("pointerdown", hide, { signal });
    // A device that also has a mouse reports that it is elsewhere. Moving it still hides the tooltip.
    addEventListener("mouseout", (left) => left.stopPropagation(), { signal, capture: true });
  });
}

/** Vega copies any key of a binding to its `<input>`, and puts that where `element` says. */
function withPlainInputs(spec: Spec): Spec {
  const keys = ["input", "name", "min", "max", "step", "options", "labels", "debounce"];
  const inputs = ["checkbox", "radio", "range", "select", "number", "text", "search", "color"];
  const signals = spec.signals?.map((signal) => {
    if (!("bind" in signal)) return signal;
    const bind = Object.entries(asRecord(signal.bind)).filter(([key]) => keys.includes(key));
    const isPlain = inputs.includes(String(asRecord(signal.bind).input));
    return { ...signal, bind: isPlain ? Object.fromEntries(bind) : undefined };
  });
  return { ...spec, signals } as Spec;
}

// The stock tooltip shows a field named `image` by fetching it.
function formatTooltip(value: unknown): string {
  const text = (part: unknown): string =>
    escapeHtml(typeof part === "object" ? JSON.stringify(part) : String(part));
  if (typeof value !== "object" || value === null) return text(value);
  const rows = Object.entries(value).map(
    ([key, part]) =>
      `<tr><td class="key">${text(key)}</td><td class="value">${text(part)}</td></tr>`,
  );
  return `<table>${rows.join("")}</table>`;
}

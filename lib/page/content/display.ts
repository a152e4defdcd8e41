import { escapeHtml, textOf } from "../../document/escape.js";
import type { DisplayOutput, ResultOutput } from "../../notebook/types.js";
import { diagram, jsonElement, note, preformatted } from "../html.js";
import { asRecord, asText } from "../record.js";
import { type Context, highlighted } from "./context.js";
import { imageTypes, imageUrl } from "./images.js";
import { liftMath, slot } from "./lift-math.js";
import { confinedStyles } from "./output-styles.js";
import { sanitise } from "./sanitise.js";
import { terminalText } from "./terminal-text.js";

type Display = DisplayOutput | ResultOutput;
type Form = (output: Display, context: Context) => string | undefined;

const chartType = /^application\/vnd\.vega(lite)?\.v\d+[.+]json$/;

/** The richest form of an output that the page can show. */
export function renderDisplay(output: Display, context: Context): string {
  const forms = [chart, html, markdown, latex, image, mermaid, widget, json, plainText];
  const types = Object.keys(output.data).join(", ") || "empty";
  return (
    firstOf(forms, output, context) ??
    `<p>${note(`This page cannot show this output (${escapeHtml(types)}).`)}</p>`
  );
}

function firstOf(forms: Form[], output: Display, context: Context): string | undefined {
  for (const form of forms) {
    const shown = form(output, context);
    if (shown !== undefined) return shown;
  }
}

/** A still picture, and the spec from which `charts.browser.ts` draws the interactive one. */
function chart(output: Display, context: Context): string | undefined {
  const type = Object.keys(output.data).find((type) => chartType.test(type));
  if (!type) return undefined;
  const spec = asRecord(output.data[type]);
  const description = escapeHtml(asText(spec.description) ?? "Chart");
  const svg = asText(output.data["image/svg+xml"]);
  const still = svg?.includes("<svg")
    ? `<div class="nb-drawing" role="img" aria-label="${description}">${inlineSvg(svg, context)}</div>`
    : (image(output) ??
      `<div>${plainText(output) ?? ""}${note("This chart needs scripts and inline data.")}</div>`);
  const mode = type.includes("vegalite") ? "vega-lite" : "vega";
  return `<figure class="nb-chart">${still}${jsonElement({ mode, spec })}</figure>`;
}

// The drawing is described once, as a whole. A label on each of its marks would only add weight.
function inlineSvg(svg: string, context: Context): string {
  const clean = sanitise(svg.slice(svg.indexOf("<svg")), context);
  return clean.replace(/<[^>]*>/g, (tag) => tag.replace(/ (?:role|aria-[a-z]+)="[^"]*"/g, ""));
}

function html({ data }: Display, context: Context): string | undefined {
  const source = asText(data["text/html"]);
  if (!source) return undefined;
  const id = `${context.newIdPrefix()}output`;
  const rules = confinedStyles(source, id);
  const clean = sanitise(source, context, { keepsClasses: rules !== "" });
  // Nothing is left of an output that a script would have drawn.
  if (!textOf(clean).trim() && !/<(img|svg|hr|progress|meter)\b/.test(clean)) return undefined;
  const assumesPaper =
    !clean.includes('class="wb-') && /<svg|color[:=]|background:/.test(clean + rules);
  const styled = rules ? ` id="${id}"><style>${rules}</style>` : ">";
  return `<div class="nb-rich${assumesPaper ? " nb-paper" : ""}"${styled}${clean}</div>`;
}

function markdown({ data }: Display, context: Context): string | undefined {
  const source = asText(data["text/markdown"]);
  if (!source || !context.markdown) return undefined;
  return `<div class="nb-rich nb-prose">${context.markdown(source, context)}</div>`;
}

function latex({ data }: Display, context: Context): string | undefined {
  const source = asText(data["text/latex"]);
  if (!source) return undefined;
  const lifted = liftMath(source.replace(/(?<!\\)\\[[\]]/g, "$$$$").replace(/(?<!\\)\\[()]/g, "$"));
  const bare = { text: "\uFDD00\uFDD1", formulas: [{ tex: source, display: true }] };
  const { text, formulas } = lifted.formulas.length > 0 ? lifted : bare;
  const typeset = formulas.map(({ tex, display }) => context.typeset?.(tex, display));
  if (typeset.includes(undefined)) {
    return Object.keys(data).length > 1 ? undefined : preformatted(escapeHtml(source), "nb-text");
  }
  const shown = escapeHtml(text).replace(slot, (_, index) => typeset[index] ?? "");
  return `<div class="nb-scroll" tabindex="0">${shown}</div>`;
}

function image({ data, metadata }: Display): string | undefined {
  for (const type of imageTypes) {
    const url = imageUrl(data, type);
    if (!url) continue;
    const settings = { ...metadata, ...asRecord(metadata[type]) };
    const alt = asText(settings.alt) ?? asText(data["text/plain"]) ?? "Image";
    const size = ["width", "height"]
      .filter((side) => Number(settings[side]) > 0)
      .map((side) => ` ${side}="${Number(settings[side])}"`);
    return `<img class="nb-image" alt="${escapeHtml(alt)}"${size.join("")} src="${url}">`;
  }
}

function mermaid({ data }: Display): string | undefined {
  const source = asText(data["text/vnd.mermaid"]);
  return source && `<div class="nb-rich nb-prose">${diagram(source)}</div>`;
}

/** Its text is only the code that made it, such as `HBox(children=…)`. */
function widget({ data }: Display): string | undefined {
  if (!("application/vnd.jupyter.widget-view+json" in data)) return undefined;
  return `<p>${note("An interactive widget stands here. It needs Jupyter and a running kernel.")}</p>`;
}

function json({ data }: Display, context: Context): string | undefined {
  const { "application/json": value } = data;
  if (value === undefined) return undefined;
  return preformatted(highlighted(JSON.stringify(value, null, 2), "json", context), "nb-text");
}

function plainText({ data }: Display): string | undefined {
  const { "text/plain": text } = data;
  return typeof text === "string" ? preformatted(terminalText(text), "nb-text") : undefined;
}

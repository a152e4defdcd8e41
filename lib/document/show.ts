import { escapeHtml } from "./escape.js";
import { packAnswer } from "./carried.js";
import { imageTag, NO_HEADINGS, toHtml } from "./html.js";
import type { Block } from "./model.js";
import { toSvg } from "./svg.js";
import { writeText } from "./text.js";
import { InputError } from "../errors.js";
import type { Chart } from "./chart.js";
import { display, type Bundle } from "./display.js";
import type { Widget } from "./widget.js";

export type Showable = Block | Chart | Widget;

/** Displays an answer, table, picture or chart. Outside a notebook it prints the text form. */
export function show(item: Showable): void {
  display(bundleOf(item));
}

const LONGEST_LISTING = 2_000;
const LONGEST_LINE = 20_000;
const kinds = "answer paragraph heading table listing picture steps hidden chart widget".split(" ");

export function bundleOf(item: Showable): Bundle {
  if (!kinds.includes(item?.kind)) {
    throw new InputError(
      "show() takes an answer, a table, a picture or a chart. Use console.log() for other values.",
    );
  }
  if (item.kind === "chart") {
    // No text/html, which JupyterLab would prefer. The host adds the SVG.
    return { "application/vnd.vegalite.v5+json": item.spec, "text/plain": item.description };
  }
  if (item.kind === "widget") {
    const data = Object.entries(item.settings).map(([name, value]) => ` data-${name}="${value}"`);
    return {
      "text/html": `<div class="wb-${item.name}"${data.join("")}>${imageTag(item.still)}</div>`,
      "text/plain": item.still.description,
    };
  }
  const block = abridged(item);
  const html = toHtml(block, NO_HEADINGS);
  const recordings = block.kind === "answer" && block.recordings;
  const carried = block.kind === "answer" && block.title && !recordings;
  const attributes = recordings
    ? `class="wb-answer wb-trace" data-recordings="${escapeHtml(JSON.stringify(recordings))}"`
    : `class="wb-answer"${carried ? ` data-answer="${packAnswer(block)}"` : ""}`;
  return {
    "text/html": `<div ${attributes}>\n${html}</div>`,
    "text/plain": [...writeText(block)].join("").trimEnd() || described(block),
    ...(block.kind === "picture" && { "image/svg+xml": toSvg(block) }),
  };
}

/** What each thing that the library makes has, and a learner's own `{ kind: "table" }` has not. */
const marks = {
  answer: "blocks",
  table: "head",
  picture: "shapes",
  steps: "frames",
  chart: "spec",
  widget: "still",
};

/** How a cell's last value is shown, if it is an answer, a table, a picture or a chart. */
export function bundleOfValue(value: unknown): Bundle | undefined {
  if (typeof value !== "object" || value === null) return undefined;
  const kind = Object.getOwnPropertyDescriptor(value, "kind")?.value;
  const isOurs = Object.entries(marks).some(([name, field]) => kind === name && field in value);
  return isOurs ? bundleOf(value as Showable) : undefined;
}

function described(block: Block): string {
  const pictures = block.kind === "steps" ? block.frames : block.kind === "picture" ? [block] : [];
  return pictures.map((picture) => picture.description).join("\n");
}

/** A terminal can stream millions of lines; a cell's output is held whole. */
export function abridged(block: Block): Block {
  if (block.kind === "answer") {
    const { brief } = block;
    const cut = { ...block, blocks: block.blocks.map(abridged) };
    return brief ? { ...cut, brief: () => brief().map(abridged) } : cut;
  }
  if (block.kind !== "listing") return block;
  const lines: string[] = [];
  for (const line of block.lines()) {
    if (lines.length === LONGEST_LISTING || line.length > LONGEST_LINE) {
      lines.push("… The rest is cut here. The workbook command prints every line.");
      break;
    }
    lines.push(line);
  }
  return { ...block, lines: () => lines };
}

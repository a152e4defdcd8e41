import { escapeHtml, toBase64 } from "./escape.js";
import { numericColumns, spansOf, type Block, type Table, type Text } from "./model.js";
import type { Picture } from "./picture.js";
import { toSvg } from "./svg.js";

/**
 * A block as HTML. Classes style it in our pages. JupyterLab has no stylesheet of ours, so the
 * few styles that the layout needs there are inline.
 */
export function* writeHtml(block: Block, level: number): Generator<string> {
  switch (block.kind) {
    case "answer":
      if (block.startsPage) yield '<div style="break-before:page"></div>\n';
      if (block.title) yield title(block.title, level);
      for (const inner of block.blocks) yield* writeHtml(inner, block.title ? level + 1 : level);
      return;
    case "heading":
      return yield title(block.text, level);
    case "paragraph":
      if (!block.tone) return yield `<p>${inline(block.text)}</p>\n`;
      return yield `<p class="wb-verdict wb-${escapeHtml(block.tone)}">${inline(block.text)}</p>\n`;
    case "table":
      return yield table(block);
    case "listing":
      yield '<pre class="wb-listing" tabindex="0">';
      for (const line of block.lines()) yield `${escapeHtml(line)}\n`;
      return yield "</pre>\n";
    case "picture":
      return yield `<figure class="wb-figure" style="margin:8px 0">${figure(block)}</figure>\n`;
    case "steps":
      yield '<div class="wb-steps">\n';
      for (const frame of block.frames) {
        // A small picture would squeeze a sentence under it.
        const room = (frame.caption?.length ?? 0) > 30 ? ";min-width:150px;text-align:center" : "";
        const style = `display:inline-block;vertical-align:top;margin:4px;max-width:${Number(frame.width)}px${room}`;
        yield `<figure class="wb-frame" style="${style}">${figure(frame)}</figure>\n`;
      }
      return yield "</div>\n";
    case "room":
      yield `<div style="break-inside:avoid;padding-bottom:${block.lines * 8}mm">\n`;
      for (const inner of block.blocks) yield* writeHtml(inner, level);
      return yield "</div>\n";
    case "hidden":
      yield `<details class="wb-key"><summary>${escapeHtml(block.summary)}</summary>\n`;
      for (const inner of block.blocks) yield* writeHtml(inner, level);
      return yield "</details>\n";
  }
}

/** The same, whole. */
export function toHtml(block: Block, level: number): string {
  return [...writeHtml(block, level)].join("");
}

/** Past the last heading level. Titles in a cell's output stay out of the notebook's outline. */
export const NO_HEADINGS = 7;

/** An image rather than inline SVG, which JupyterLab removes from a notebook not yet trusted. */
export function imageTag(picture: Picture): string {
  const base64 = toBase64(toSvg(picture));
  const alt = escapeHtml(picture.description);
  return `<img class="wb-picture" alt="${alt}" src="data:image/svg+xml;base64,${base64}">`;
}

function title(text: string, level: number): string {
  if (level < NO_HEADINGS) return `<h${level}>${escapeHtml(text)}</h${level}>\n`;
  return `<p class="wb-title"><strong>${escapeHtml(text)}</strong></p>\n`;
}

function figure(picture: Picture): string {
  const { caption } = picture;
  return imageTag(picture) + (caption ? `<figcaption>${escapeHtml(caption)}</figcaption>` : "");
}

function table(block: Table): string {
  const align = numericColumns(block).map((numeric) =>
    numeric ? 'class="wb-number"' : 'style="text-align:left"',
  );
  const row = (tag: string, cells: Text[]): string =>
    `<tr>${cells.map((cell, i) => `<${tag} ${align[i]}>${inline(cell)}</${tag}>`).join("")}</tr>\n`;
  return (
    `<div class="wb-table" tabindex="0"><table style="margin-left:0">\n` +
    `<thead>${row("th", block.head)}</thead>\n` +
    `<tbody>${block.rows.map((cells) => row("td", cells)).join("")}</tbody></table></div>\n`
  );
}

const tags = {
  strong: ["<strong>", "</strong>"],
  code: ["<code>", "</code>"],
  mark: ["<mark><strong>", "</strong></mark>"],
  whole: ['<span style="display:inline-block">', "</span>"],
  faint: ['<span class="wb-faint">', "</span>"],
};

function inline(text: Text): string {
  return spansOf(text)
    .map((span) =>
      typeof span === "string" ? content(span) : tags[span.style].join(content(span.text)),
    )
    .join("");
}

/** JupyterLab would typeset the text between two dollar signs in one element as mathematics. */
function content(text: string): string {
  return escapeHtml(text).replace(/\$|\\/g, "<span>$&</span>");
}

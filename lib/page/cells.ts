import { escapeHtml } from "../document/escape.js";
import { tagsOf } from "../notebook/tags.js";
import type { Cell, CodeCell, MarkdownCell, RawCell } from "../notebook/types.js";
import { type Context, highlighted } from "./content/context.js";
import { type Heading, withAnchors } from "./content/headings.js";
import { draftMarkdown, renderMarkdown, withMath } from "./content/markdown.js";
import { renderOutputs } from "./content/outputs.js";
import { sanitise } from "./content/sanitise.js";
import { disclosure, preformatted } from "./html.js";
import { contextFor, type PageContext } from "./page-context.js";
import { isExercise, isRemoved, isSolution, visibilityOf } from "./visibility.js";

interface Rendering {
  page: PageContext;
  showInput: boolean;
  ids: Map<string, number>;
  headings: Heading[];
}

/**
 * Each cell is a `.nb-cell[data-cell-id]`. A code cell holds a `.nb-source`, unless its input is
 * left out, and a `.nb-outputs`, even when that is empty.
 */
export function renderCells(
  cells: Cell[],
  page: PageContext,
  showInput: boolean,
): { html: string; headings: Heading[] } {
  const rendering: Rendering = { page, showInput, ids: new Map(), headings: [] };
  const parts = runsOf(cells.filter((cell) => !isRemoved(cell))).map((run) => {
    const html = run.map((cell) => renderCell(cell, rendering)).join("\n");
    return isSolution(run[0]) ? disclosure("Solution", html, "nb-solution") : html;
  });
  return { html: parts.join("\n"), headings: rendering.headings };
}

/** Splits the cells where solutions start and end. */
function runsOf(cells: Cell[]): Cell[][] {
  const runs: Cell[][] = [];
  for (const cell of cells) {
    const run = runs.at(-1);
    if (run && isSolution(run[0]) === isSolution(cell)) run.push(cell);
    else runs.push([cell]);
  }
  return runs;
}

function renderCell(cell: Cell, rendering: Rendering): string {
  const context = contextFor(cell, rendering.page);
  const inside =
    cell.cell_type === "code"
      ? codeCell(cell, context, rendering)
      : cell.cell_type === "markdown"
        ? markdownCell(cell, context, rendering)
        : rawCell(cell, context);
  const kind = { code: "nb-code", markdown: "nb-prose", raw: "nb-prose" }[cell.cell_type];
  const label = isExercise(cell) && cell.cell_type === "code" ? yourTurn : "";
  const tags = tagsOf(cell).join(" ");
  const attributes = [
    `class="nb-cell ${kind}${isExercise(cell) ? " nb-exercise" : ""}"`,
    `data-cell-id="${escapeHtml(cell.id)}"`,
    ...(tags ? [`data-tags="${escapeHtml(tags)}"`] : []),
  ];
  const html = `<div ${attributes.join(" ")}>${label}${inside}</div>`;
  return isFolded(cell) ? disclosure("Hidden cell", html, "nb-folded") : html;
}

const yourTurn = '<p class="nb-label">Your turn</p>';

function isFolded(cell: Cell): boolean {
  if (visibilityOf(cell, "cell") === "hidden") return true;
  return cell.cell_type !== "code" && visibilityOf(cell, "input") === "hidden";
}

function codeCell(cell: CodeCell, context: Context, { page, showInput }: Rendering): string {
  const part = (name: "input" | "output", summary: string, render: () => string): string => {
    const visibility = visibilityOf(cell, name);
    if (visibility === "removed") return "";
    return visibility === "hidden" ? disclosure(summary, render(), "nb-folded") : render();
  };
  const source = (): string => {
    const code = highlighted(cell.source.replace(/\r\n?/g, "\n"), page.language, context);
    return `<div class="nb-source">${preformatted(code, "nb-listing")}</div>`;
  };
  const outputs = (): string =>
    `<div class="nb-outputs">${renderOutputs(cell.outputs, context)}</div>`;
  const name = tagsOf(cell).includes("set-up") ? "Set-up" : "Code";
  return (showInput ? part("input", name, source) : "") + part("output", "Output", outputs);
}

function markdownCell(cell: MarkdownCell, context: Context, rendering: Rendering): string {
  const typed = withAttachmentsLinkable(cell);
  // A solution is folded as a whole, so the fold that `init` gives it starts open.
  const source = isSolution(cell) ? typed.replace(/^<details>/, "<details open>") : typed;
  const [draft, headings] = withAnchors(draftMarkdown(source, context), rendering.ids);
  if (!isSolution(cell) && !isFolded(cell)) {
    for (const heading of headings) rendering.headings.push(heading);
  }
  return withMath(draft, context);
}

// Markdown allows no space in an address, but Jupyter writes `![](attachment:my plot.png)`.
function withAttachmentsLinkable({ source, attachments = {} }: MarkdownCell): string {
  const address = /\]\(attachment:((?:[^()"\n]|\([^()\n]{0,255}\)){1,255}?)(?=\)| ")/g;
  return source.replace(address, (typed, name) =>
    Object.hasOwn(attachments, name) ? `](<attachment:${name}>` : typed,
  );
}

function rawCell({ source, metadata }: RawCell, context: Context): string {
  const format = metadata.raw_mimetype ?? metadata.format;
  if (format === "text/html") return sanitise(source, context);
  if (format === "text/markdown") return renderMarkdown(source, context);
  return preformatted(escapeHtml(source), "nb-raw");
}

import { escapeHtml } from "../document/escape.js";
import { InputError } from "../errors.js";
import type { Cell, Notebook } from "../notebook/types.js";
import { renderCells } from "./cells.js";
import type { Labels } from "./content/typeset.js";
import { tableOfContents } from "./contents.js";
import { titleOf } from "./describe.js";
import { htmlDocument, type Extra } from "./document.js";
import { withoutKeys, writeHandIn } from "./hand-in.js";
import { bottomMarks, topMarks } from "./navigation.js";
import { pageContext, type Surroundings } from "./page-context.js";

export interface PageOptions extends Surroundings {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  isStatic?: boolean;
  showInput?: boolean;
  /** Opens the page with what passed. Such a page is static. */
  isHandIn?: boolean;
  /** Gets the notebook whole, with what a `remove-` tag keeps out of the cells' `html`. */
  extrasFor?(notebook: Notebook, html: string, options: PageOptions): Extra[];
  warn?(line: string): void;
}

/** A notebook as one self-contained HTML file. None of its code runs. */
export async function renderPage(notebook: Notebook, options: PageOptions): Promise<string> {
  try {
    return await assemble(notebook, options);
  } catch (error) {
    if (!(error instanceof RangeError && /string length/.test(error.message))) throw error;
    throw new InputError(
      `the page for ${options.name} would pass the limit of 500 MB. Clear its largest outputs.`,
    );
  }
}

function asShown(notebook: Notebook, showInput: boolean): Notebook {
  const cells = notebook.cells.map((cell) =>
    showInput || cell.cell_type !== "code" ? cell : { ...cell, source: "" },
  );
  return { ...notebook, cells };
}

async function assemble(notebook: Notebook, options: PageOptions): Promise<string> {
  const { name, showInput = true, isHandIn = false } = options;
  const context = await pageContext(notebook, options, await equationLabels(notebook, options));
  const title = titleOf(notebook, name);
  const { html, headings } = renderCells(notebook.cells, context, showInput);
  const contents = tableOfContents(headings, context);
  const body = [
    contents && '<a class="nb-skip" href="#nb-main">Skip to the text</a>',
    topMarks.join(""),
    '<div class="nb-layout">',
    contents,
    '<main id="nb-main">',
    isHandIn ? writeHandIn({ file: name, title, notebook: asShown(notebook, showInput) }) : "",
    headings.length > 0 ? "" : `<div class="nb-prose"><h1>${escapeHtml(title)}</h1></div>`,
    isHandIn ? withoutKeys(html) : html,
    bottomMarks.join(""),
    "</main>",
    "</div>",
    context.glyphs(),
  ];
  const extras = options.extrasFor?.(notebook, html, options);
  return htmlDocument(title, body.filter(Boolean).join("\n"), extras);
}

/** A reference may come before its equation, so a notebook with labels is typeset twice, as in TeX. */
async function equationLabels(
  notebook: Notebook,
  options: PageOptions,
): Promise<Labels | undefined> {
  const isLabelled = (cell: Cell): boolean =>
    /\\label\s*\{/.test(cell.cell_type === "code" ? JSON.stringify(cell.outputs) : cell.source);
  if (!notebook.cells.some(isLabelled)) return undefined;
  const labels: Labels = {};
  renderCells(notebook.cells, await pageContext(notebook, options, labels), false);
  return labels;
}

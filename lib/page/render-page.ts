import { InputError } from "../errors.js";
import type { Notebook } from "../notebook/types.js";
import { renderCells } from "./cells.js";
import { tableOfContents } from "./contents.js";
import { titleOf } from "./describe.js";
import { htmlDocument } from "./document.js";
import { extrasFor } from "../site/extras.js";
import { renderSummary } from "./hand-in.js";
import { escapeHtml } from "./html.js";
import { bottomMarks, topMarks } from "./navigation.js";
import { pageContext, type Surroundings } from "./page-context.js";

export interface PageOptions extends Surroundings {
  /** The notebook's file name without `.ipynb`. */
  name: string;
  isStatic?: boolean;
  showInput?: boolean;
  /** Opens the page with what passed. Such a page is static. */
  isHandIn?: boolean;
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

async function assemble(notebook: Notebook, options: PageOptions): Promise<string> {
  const { name, showInput = true, isHandIn = false } = options;
  const context = await pageContext(notebook, options);
  const title = titleOf(notebook, name);
  const { html, headings } = renderCells(notebook.cells, context, showInput);
  const contents = tableOfContents(headings, context);
  const body = [
    contents && '<a class="nb-skip" href="#nb-main">Skip to the text</a>',
    topMarks.join(""),
    '<div class="nb-layout">',
    contents,
    '<main id="nb-main">',
    isHandIn ? renderSummary(notebook.cells) : "",
    headings.length > 0 ? "" : `<div class="nb-prose"><h1>${escapeHtml(title)}</h1></div>`,
    html,
    bottomMarks.join(""),
    "</main>",
    "</div>",
  ];
  const extras = await extrasFor({
    notebook,
    name,
    isStatic: Boolean(options.isStatic) || isHandIn || !showInput,
    hasCharts: html.includes('<figure class="nb-chart">'),
  });
  return htmlDocument(title, body.filter(Boolean).join("\n"), extras);
}

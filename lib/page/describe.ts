import { textOf } from "../document/escape.js";
import type { Notebook } from "../notebook/types.js";
import { headingPattern, plainText } from "./content/headings.js";
import { type Draft, draftMarkdown, withMath } from "./content/markdown.js";
import { pageContext } from "./page-context.js";
import { asRecord, asText } from "./record.js";
import { isRemoved, isSolution } from "./visibility.js";

/** What a site's index and its other pages say about a notebook. */
export interface Description {
  title: string;
  /** The first paragraph, as HTML with no links or images. */
  blurb: string;
  /** `part` is a heading in the index, above this notebook and those after it. */
  site: { title?: string; description?: string; part?: string };
  /** Its code imports the workbook, so its readers have these questions to ask. */
  usesLibrary: boolean;
}

export async function describeNotebook(notebook: Notebook, name: string): Promise<Description> {
  const { title, description, part } = asRecord(asRecord(notebook.metadata.workbook).site);
  const paragraph = firstMatch(notebook, /<p\b[^>]*>([^]*?)<\/p>/g);
  const html = paragraph?.html.replace(/<(?!\/?(?:code|em|strong|sub|sup)>)[^>]*>/g, "") ?? "";
  const context = await pageContext(notebook, {});
  const blurb = paragraph && withMath({ ...paragraph, html }, context) + context.glyphs();
  return {
    title: titleOf(notebook, name),
    blurb: blurb ?? "",
    site: { title: asText(title), description: asText(description), part: asText(part) },
    usesLibrary: notebook.cells.some(
      ({ cell_type, source }) => cell_type === "code" && /["']algorithms-workbook["']/.test(source),
    ),
  };
}

/** The first heading, else the title in the metadata, else the file's name. */
export function titleOf(notebook: Notebook, name: string): string {
  const heading = firstMatch(notebook, headingPattern);
  return heading ? plainText(heading) : (asText(notebook.metadata.title) ?? name);
}

/** The last group of the first match that holds any text. */
function firstMatch({ cells }: Notebook, pattern: RegExp): Draft | undefined {
  const context = { newIdPrefix: () => "", embedImage: () => ({ url: "data:," }) };
  for (const cell of cells) {
    if (cell.cell_type !== "markdown" || isRemoved(cell) || isSolution(cell)) continue;
    const draft = draftMarkdown(cell.source, context);
    for (const match of draft.html.matchAll(pattern)) {
      const html = match[match.length - 1].replace(/<span class="nb-note">.*?<\/span>/gs, "");
      if (textOf(html).trim()) return { ...draft, html };
    }
  }
}

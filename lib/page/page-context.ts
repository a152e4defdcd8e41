import type { Cell, Notebook } from "../notebook/types.js";
import type { Context } from "./content/context.js";
import { highlighter } from "./content/highlight.js";
import { spellings } from "./content/images.js";
import { renderMarkdown } from "./content/markdown.js";
import { imageEmbedder } from "./embed-images.js";
import { asRecord, asText } from "./record.js";

export interface PageContext extends Context {
  language: string;
  embedImage: ReturnType<typeof imageEmbedder>;
}

export interface Surroundings {
  /** Where the notebook's images are. Without it, no file is read. */
  folder?: string;
  /** The page to link to in place of a notebook, given the notebook's relative path. */
  pageOf?(notebookPath: string): string | undefined;
}

/** Loads what this notebook needs and no more: its languages, and KaTeX if it may hold a formula. */
export async function pageContext(notebook: Notebook, around: Surroundings): Promise<PageContext> {
  const language = languageOf(notebook);
  const bundles = notebook.cells
    .flatMap((cell) => (cell.cell_type === "code" ? cell.outputs : []))
    .map((output) => ("data" in output ? output.data : {}));
  const prose = [
    ...notebook.cells.map((cell) => (cell.cell_type === "code" ? "" : cell.source)),
    ...bundles.map((bundle) => asText(bundle["text/markdown"]) ?? ""),
  ];
  const fenced = prose.flatMap((text) => text.match(/(?<=(?:```|~~~) ?)[\w+#]+/g) ?? []);
  const hasMath =
    prose.some((text) => /\$|\\begin|\\\\[([]/.test(text)) ||
    bundles.some((bundle) => "text/latex" in bundle);
  let prefixes = 0;
  return {
    language,
    newIdPrefix: () => `nb-${++prefixes}-`,
    embedImage: imageEmbedder(around.folder),
    rewriteLink: (href) => linkToPage(href, around),
    markdown: renderMarkdown,
    highlight: await highlighter([language, "json", ...fenced]),
    typeset: hasMath ? (await import("./content/typeset.js")).typesetter() : undefined,
  };
}

/** Attachments belong to their cell: two cells may use one name. */
export function contextFor(cell: Cell, page: PageContext): Context {
  const attachments = cell.cell_type === "code" ? undefined : cell.attachments;
  return { ...page, embedImage: (source) => page.embedImage(source, attachments) };
}

function languageOf({ metadata }: Notebook): string {
  const named = asText(asRecord(metadata.language_info).name);
  return named ?? asText(asRecord(metadata.kernelspec).language) ?? "typescript";
}

function linkToPage(href: string, { pageOf }: Surroundings): string {
  const path = href.replace(/[?#].*/s, "");
  if (!/\.ipynb$/i.test(path) || /^([a-z][\w+.-]*:|\/)/i.test(path)) return href;
  const page = spellings(path)
    .map((spelling) => pageOf?.(spelling))
    .find(Boolean);
  return page ? page.split("/").map(encodeURIComponent).join("/") + href.slice(path.length) : href;
}

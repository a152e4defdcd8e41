import type { Cell, Notebook } from "../notebook/types.js";
import type { Context } from "./content/context.js";
import { highlighter } from "./content/highlight.js";
import { spellings } from "./content/images.js";
import { renderMarkdown } from "./content/markdown.js";
import type { Labels } from "./content/typeset.js";
import { imageEmbedder } from "./embed-images.js";
import { asRecord, asText } from "./record.js";

export interface PageContext extends Context {
  language: string;
  /** What the formulas typeset so far need, once in the page. */
  glyphs(): string;
  embedImage: ReturnType<typeof imageEmbedder>;
}

export interface Surroundings {
  /** Where the notebook's images are. Without it, no file is read. */
  folder?: string;
  /** The page to link to in place of a notebook, given the notebook's relative path. */
  pageOf?(notebookPath: string): string | undefined;
  /** Hears of every other link to a relative path. */
  onLink?(path: string): void;
}

/** Loads what this notebook needs and no more: its languages, and MathJax if it may hold a formula. */
export async function pageContext(
  notebook: Notebook,
  around: Surroundings,
  labels?: Labels,
): Promise<PageContext> {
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
  const math = hasMath ? new (await import("./content/typeset.js")).Typesetter(labels) : undefined;
  let prefixes = 0;
  return {
    language,
    newIdPrefix: () => `nb-${++prefixes}-`,
    embedImage: imageEmbedder(around.folder),
    rewriteLink: (href) => linkToPage(href, around),
    markdown: renderMarkdown,
    highlight: await highlighter([language, "json", ...fenced]),
    typeset: math?.typeset.bind(math),
    glyphs: () => math?.glyphs() ?? "",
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

function linkToPage(href: string, { pageOf, onLink }: Surroundings): string {
  const path = href.replace(/[?#].*/s, "");
  if (path === "" || /^([a-z][\w+.-]*:|\/)/i.test(path)) return href;
  const notebooks = /\.ipynb$/i.test(path) ? spellings(path) : [];
  const page = notebooks.map((spelling) => pageOf?.(spelling)).find(Boolean);
  if (!page) onLink?.(path);
  return page ? page.split("/").map(encodeURIComponent).join("/") + href.slice(path.length) : href;
}

import { escapeHtml, textOf } from "../../document/escape.js";
import { slot } from "./lift-math.js";
import type { Draft } from "./markdown.js";

export interface Heading {
  level: number;
  id: string;
  /** With no links or images, for a table of contents. */
  label: Draft;
}

export const headingPattern = /<h([1-6])([^>]*)>([^]*?)<\/h\1>/g;

/** Gives each heading an id, spelt as Jupyter spells it, and a second spelt as GitHub does. */
export function withAnchors(draft: Draft, taken: Map<string, number>): [Draft, Heading[]] {
  const headings: Heading[] = [];
  const html = draft.html.replace(headingPattern, (whole, level, attributes: string, inner) => {
    const text = plainText({ ...draft, html: inner });
    if (!text) return whole;
    const own = attributes.match(/ id="([^"]*)"/)?.[1];
    const id = own ? textOf(own) : unique(text.replaceAll(" ", "-"), taken);
    const slug = text
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-");
    const alias = slug && slug !== id && !taken.has(slug) ? unique(slug, taken) : undefined;
    const label = inner.replace(/<(?!\/?(?:code|em|sub|sup)>)[^>]*>/g, "");
    headings.push({ level: Number(level), id, label: { ...draft, html: label } });
    const start = `<h${level}${attributes}${own ? "" : ` id="${escapeHtml(id)}"`}>`;
    return `${start}${alias ? `<span id="${alias}"></span>` : ""}${inner}</h${level}>`;
  });
  return [{ ...draft, html }, headings];
}

export function plainText({ html, formulas }: Draft): string {
  const text = textOf(html).replace(slot, (_, index) => formulas[index]?.tex ?? "");
  return text.replace(/\s+/g, " ").trim();
}

function unique(wanted: string, taken: Map<string, number>): string {
  const base = wanted.replace(/^nb-/, "_nb-");
  let id = base;
  while (taken.has(id)) {
    taken.set(base, (taken.get(base) ?? 0) + 1);
    id = `${base}-${taken.get(base)}`;
  }
  taken.set(id, 0);
  return id;
}

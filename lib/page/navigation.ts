import { escapeHtml } from "../document/escape.js";

export interface PageLink {
  title: string;
  file: string;
}

/** A page's place in a site. */
export interface Navigation {
  home: PageLink;
  ask?: PageLink;
  previous?: PageLink;
  next?: PageLink;
}

// No content can hold these: comments are dropped from HTML, and `<` is escaped everywhere else.
export const topMarks = ["<!--top-->", "<!--/top-->"];
export const bottomMarks = ["<!--bottom-->", "<!--/bottom-->"];

/** Sets or replaces a finished page's links, so a neighbour's new title needs no new run. */
export function withNavigation(page: string, { home, ask, previous, next }: Navigation): string {
  const near = [
    ask ? link(ask, "Ask") : "",
    previous ? link(previous, "← Previous", "prev") : "",
    next ? link(next, "Next →", "next") : "",
  ];
  const top = `<header class="nb-bar"><nav aria-label="Site">${link(home, escapeHtml(home.title))}${near.join("")}</nav></header>`;
  const cards = card(previous, "Previous", "prev") + card(next, "Next", "next");
  const bottom = cards && `<nav class="nb-pager" aria-label="Previous and next">${cards}</nav>`;
  return between(between(page, topMarks, top), bottomMarks, bottom);
}

export function link({ file }: PageLink, html: string, rel?: string): string {
  return `<a href="${encodeURIComponent(file)}"${rel ? ` rel="${rel}"` : ""}>${html}</a>`;
}

function card(page: PageLink | undefined, label: string, rel: string): string {
  return page ? link(page, `<small>${label}</small> ${escapeHtml(page.title)}`, rel) : "";
}

function between(page: string, [open, close]: string[], html: string): string {
  return page.slice(0, page.indexOf(open) + open.length) + html + page.slice(page.indexOf(close));
}

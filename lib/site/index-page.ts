import { escapeHtml } from "../document/escape.js";
import { browserAsset } from "../page/assets.js";
import type { Description } from "../page/describe.js";
import { htmlDocument } from "../page/document.js";
import { link, type PageLink } from "../page/navigation.js";
import type { Tracked } from "../browser/live/notes.js";

/** `exercises` is there if the page can mark them. */
export type Summary = Description & { exercises?: Omit<Tracked, "title"> };

export interface Index {
  title: string;
  description?: string;
  pages: { file: string; description: Summary }[];
  ask?: PageLink;
}

export function renderIndex({ title, description, pages, ask }: Index): string {
  const items = pages.map(({ file, description: { title, blurb, exercises, site } }) => {
    const heading = `<h2>${link({ file, title }, escapeHtml(title))}</h2>`;
    const tracked = exercises && escapeHtml(JSON.stringify({ ...exercises, title }));
    const part = site.part
      ? `</ol>\n<h2 class="nb-part">${escapeHtml(site.part)}</h2>\n<ol class="nb-chapters">`
      : "";
    return `${part}<li${tracked ? ` data-tracked="${tracked}"` : ""}>${heading}${blurb && `<p>${blurb}</p>`}</li>`;
  });
  const intro = description ? `<p>${escapeHtml(description)}</p>` : "";
  const asking = ask ? `<p>${link(ask, ask.title)} of your own, and keep the answer.</p>` : "";
  const body = `<main class="nb-layout">
<div class="nb-cover"><h1>${escapeHtml(title)}</h1>${intro}${asking}</div>
<ol class="nb-chapters">
${items.join("\n")}
</ol>
</main>`;
  const isTracked = pages.some(({ description }) => description.exercises);
  return htmlDocument(title, body, isTracked ? [{ scripts: [browserAsset("progress.js")] }] : []);
}

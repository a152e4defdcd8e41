import { escapeHtml } from "../document/escape.js";
import type { Description } from "../page/describe.js";
import { htmlDocument } from "../page/document.js";
import { link } from "../page/navigation.js";

export interface Index {
  title: string;
  description?: string;
  pages: { file: string; description: Description }[];
}

export function renderIndex({ title, description, pages }: Index): string {
  const items = pages.map(({ file, description: { title, blurb } }) => {
    const heading = `<h2>${link({ file, title }, escapeHtml(title))}</h2>`;
    return `<li>${heading}${blurb && `<p>${blurb}</p>`}</li>`;
  });
  const intro = description ? `<p>${escapeHtml(description)}</p>` : "";
  const body = `<main class="nb-layout">
<div class="nb-cover"><h1>${escapeHtml(title)}</h1>${intro}</div>
<ol class="nb-chapters">
${items.join("\n")}
</ol>
</main>`;
  return htmlDocument(title, body);
}

import { escapeHtml } from "../document/escape.js";

/** Data for a script to read. No text in it can end the element. */
export function jsonElement(value: unknown, id?: string): string {
  const json = JSON.stringify(value).replaceAll("<", "\\u003c");
  return `<script type="application/json"${id ? ` id="${escapeHtml(id)}"` : ""}>${json}</script>`;
}

/** A remark of ours that stands where something could not be shown. */
export function note(html: string): string {
  return `<span class="nb-note">${html}</span>`;
}

/** Preformatted text. It may scroll, so a keyboard must be able to reach it. */
export function preformatted(html: string, className: string): string {
  return `<pre class="${className}" tabindex="0"><code>${html}</code></pre>`;
}

/** A Mermaid diagram's source, which `diagrams.browser.ts` swaps for the picture. */
export function diagram(source: string): string {
  return `<pre class="wb-diagram"><code>${escapeHtml(source)}</code></pre>`;
}

export function disclosure(summary: string, html: string, className: string): string {
  return `<details class="${className}"><summary>${summary}</summary>\n${html}\n</details>`;
}

/** The body of a page that is one answer. `data` stands after it, unseen. */
export function answerLayout(html: string, data = ""): string {
  return `<div class="nb-layout"><main><div class="nb-prose wb-answer">${html}</div>${data}</main></div>`;
}

const entities: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;" };
const characters = Object.fromEntries(Object.entries(entities).map(([a, b]) => [b, a]));
const pieceLength = 2 ** 20;

/** Safe both as an element's text and inside a double-quoted attribute. */
export function escapeHtml(text: string): string {
  // In pieces, because tens of millions of matches in one call abort the process.
  let html = "";
  for (let start = 0; start < text.length; start += pieceLength) {
    const piece = text.slice(start, start + pieceLength);
    html += piece.replace(/[&<>"]/g, (character) => entities[character]);
  }
  return html;
}

/** The text of HTML that we wrote or sanitised, where every `<` starts a tag. */
export function textOf(html: string): string {
  return html.replace(/<[^>]*>/g, "").replace(/&(?:amp|lt|gt|quot);/g, (name) => characters[name]);
}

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

export function disclosure(summary: string, html: string, className: string): string {
  return `<details class="${className}"><summary>${summary}</summary>\n${html}\n</details>`;
}

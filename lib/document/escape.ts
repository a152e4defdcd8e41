const entities: Record<string, string> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
  "'": "&#39;",
};
const characters = Object.fromEntries(Object.entries(entities).map(([a, b]) => [b, a]));
const pieceLength = 2 ** 20;

/** Makes text safe in HTML and SVG, as content or as a quoted attribute. */
export function escapeHtml(text: string): string {
  // In pieces, because tens of millions of matches in one call abort the process.
  let html = "";
  for (let start = 0; start < text.length; start += pieceLength) {
    const piece = text.slice(start, start + pieceLength);
    html += piece.replace(/[&<>"']/g, (character) => entities[character]);
  }
  return html;
}

/** The text of HTML that we wrote or sanitised, where every `<` starts a tag. */
export function textOf(html: string): string {
  return html
    .replace(/<[^>]*>/g, "")
    .replace(/&(?:amp|lt|gt|quot|#39);/g, (name) => characters[name]);
}

/** Text is taken as UTF-8. */
export function toBase64(content: string | Uint8Array): string {
  const bytes = typeof content === "string" ? new TextEncoder().encode(content) : content;
  let binary = "";
  for (let start = 0; start < bytes.length; start += 8192) {
    binary += String.fromCharCode(...bytes.subarray(start, start + 8192));
  }
  return btoa(binary);
}

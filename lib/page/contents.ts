import { escapeHtml } from "../document/escape.js";
import type { Context } from "./content/context.js";
import type { Heading } from "./content/headings.js";
import { withMath } from "./content/markdown.js";

/** The two highest levels of heading below the page's title. */
export function tableOfContents(headings: Heading[], context: Context): string {
  const sections = headings[0]?.level === 1 ? headings.slice(1) : headings;
  if (sections.length === 0) return "";
  const top = sections.reduce((least, { level }) => Math.min(least, level), 6);
  const items = sections
    .filter(({ level }) => level <= top + 1)
    .map(({ level, id, label }) => {
      const href = escapeHtml(`#${id.replaceAll("%", "%25")}`);
      const link = `<a href="${href}">${withMath(label, context)}</a>`;
      return `<li${level > top ? ' class="nb-subsection"' : ""}>${link}</li>`;
    });
  return `<nav class="nb-contents" aria-label="Contents"><details><summary>Contents</summary><ol>
${items.join("\n")}
</ol></details></nav>`;
}

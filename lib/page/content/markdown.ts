import { Marked } from "marked";
import * as allowed from "./allowed.js";
import { escapeHtml } from "../../document/escape.js";
import { diagram } from "../html.js";
import { type Context, highlighted } from "./context.js";
import { footnotes } from "./footnotes.js";
import { type Formula, liftMath, slot } from "./lift-math.js";
import { sanitise } from "./sanitise.js";

/** Sanitised HTML whose formulas are still slots, so that its headings can be read as text. */
export interface Draft {
  html: string;
  formulas: Formula[];
}

const { htmlTags, svgTags, mediaTags, opaqueTags, unwrappedTags } = allowed;
const knownTags = new Set([htmlTags, svgTags, mediaTags, opaqueTags, unwrappedTags].flat());

export function renderMarkdown(source: string, context: Context): string {
  return withMath(draftMarkdown(source, context), context);
}

export function draftMarkdown(source: string, context: Context): Draft {
  const { text, formulas } = liftMath(source);
  // What looked like a formula in an address or in indented code is put back as it was typed.
  const restore = (typed: string): string =>
    typed.replace(/(?:\uFDD0|%EF%B7%90)(\d+)(?:\uFDD1|%EF%B7%91)/g, (_, index) => {
      return formulas[index]?.source ?? "";
    });
  return { html: sanitise(parse(text, restore, context), context, { restore }), formulas };
}

export function withMath({ html, formulas }: Draft, context: Context): string {
  if (formulas.length === 0) return html;
  let literalDepth = 0;
  const pattern = new RegExp(`<(/?)(?:code|pre|svg|title)\\b|${slot.source}`, "g");
  return html.replace(pattern, (match, closing, index) => {
    if (index === undefined) {
      literalDepth += closing ? -1 : 1;
      return match;
    }
    const { source = "", tex = "", display = false } = formulas[index] ?? {};
    if (literalDepth > 0) return escapeHtml(source);
    return context.typeset?.(tex, display) ?? `<code class="nb-tex">${escapeHtml(source)}</code>`;
  });
}

function parse(text: string, restore: (typed: string) => string, context: Context): string {
  const unclosed = [...opaqueTags, "title"].filter((tag) => !RegExp(`</${tag}`, "i").test(text));
  const parser = new Marked({
    renderer: {
      code({ text, lang = "" }) {
        const [language] = lang.split(/\s/);
        if (language === "mermaid") return diagram(restore(text));
        return `<pre><code>${highlighted(restore(text), language, context)}</code></pre>\n`;
      },
      // `Stack<T>` and "a <script> tag" are prose, and would otherwise vanish.
      html({ text }) {
        return text.replace(/<(\/?([a-z][\w-]*))/gi, (tag, rest, name: string) => {
          const lower = name.toLowerCase();
          return knownTags.has(lower) && !unclosed.includes(lower) ? tag : `&lt;${rest}`;
        });
      },
      checkbox: ({ checked }) => (checked ? "☑ " : "☐ "),
    },
  });
  if (text.includes("[^")) parser.use(...footnotes(`note-${context.newIdPrefix()}`));
  try {
    return parser.parse(text, { async: false });
  } catch (error) {
    // Quotations or lists nested thousands deep overflow the parser's stack.
    if (!(error instanceof RangeError)) throw error;
    return `<pre>${escapeHtml(text)}</pre>`;
  }
}

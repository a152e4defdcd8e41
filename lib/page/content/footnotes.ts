import type { MarkedExtension, Token, Tokens } from "marked";
import markedFootnote from "marked-footnote";
import { escapeHtml } from "../../document/escape.js";

/** Footnotes, listed at the end of their own text. Their ids begin with `prefix`. */
export function footnotes(prefix: string): MarkedExtension[] {
  return [
    markedFootnote({ prefixId: prefix, footnoteDivider: true, backRefLabel: "Back to the text" }),
    {
      extensions: [
        {
          name: "footnote",
          level: "block",
          // As on GitHub, a note needs no blank line above it.
          start: (text) => /\n\[\^[^\]\n]+\]:/.exec(text)?.index,
          tokenizer: () => undefined,
          // The extension would drop a note that nothing here refers to.
          renderer({ label, refs, content }: Tokens.Generic) {
            if (refs.length > 0) return "";
            const [start, html] = [
              `[^${escapeHtml(label)}]: `,
              this.parser.parse(content as Token[]),
            ];
            return html.startsWith("<p>")
              ? `<p>${start}${html.slice(3)}`
              : `<p>${start}</p>${html}`;
          },
        },
      ],
      // The list's heading would join the page's contents, once for each cell.
      hooks: {
        postprocess: (html) =>
          html.replace(`<h2 id="${prefix}label" class="sr-only">Footnotes</h2>`, ""),
      },
    },
  ];
}

import { typescriptLanguage } from "@codemirror/lang-javascript";
import { highlightCode, tagHighlighter, tags } from "@lezer/highlight";
import { escapeHtml } from "../../../document/escape.js";

/** It uses the classes of the page's still code, so a cell keeps its colours when it is edited. */
export const highlighter = tagHighlighter([
  { tag: tags.comment, class: "hljs-comment" },
  { tag: tags.keyword, class: "hljs-keyword" },
  { tag: [tags.string, tags.regexp], class: "hljs-string" },
  { tag: [tags.number, tags.bool, tags.null], class: "hljs-number" },
  { tag: tags.typeName, class: "hljs-type" },
  {
    tag: [
      tags.className,
      tags.function(tags.variableName),
      tags.function(tags.definition(tags.variableName)),
      tags.function(tags.propertyName),
    ],
    class: "hljs-title",
  },
]);

export function highlighted(code: string): string {
  let html = "";
  highlightCode(
    code,
    typescriptLanguage.parser.parse(code),
    highlighter,
    (text, classes) => {
      html += classes ? `<span class="${classes}">${escapeHtml(text)}</span>` : escapeHtml(text);
    },
    () => (html += "\n"),
  );
  return html;
}

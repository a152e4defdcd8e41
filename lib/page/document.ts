import { createHash } from "node:crypto";
import { escapeHtml } from "../document/escape.js";
import { browserAsset } from "./assets.js";
import { jsonElement } from "./html.js";

/** Something a page carries besides its cells. */
export interface Extra {
  /** Run in order at the end of the page. These are the only scripts that its policy lets run. */
  scripts?: string[];
  styles?: string[];
  /** JSON for scripts to read, by element id. An id must start with `nb-`, as no content's can. */
  data?: Record<string, unknown>;
  /** The same for base64 text, which is most of a page and needs no escaping. */
  packs?: Record<string, string>;
  /** Sources to add to the content security policy, such as `{ "worker-src": ["blob:"] }`. */
  policy?: Record<string, string[]>;
}

/** A whole HTML file that needs no other, and that the browser will not let fetch any. */
export function htmlDocument(title: string, body: string, extras: Extra[] = []): string {
  const scripts = extras.flatMap((extra) => extra.scripts ?? []).map(inlinable);
  const data = extras.flatMap((extra) => Object.entries(extra.data ?? {}));
  const packs = extras.flatMap((extra) => Object.entries(extra.packs ?? {}));
  const styles = [
    browserAsset("answer.css"),
    browserAsset("page.css"),
    ...extras.flatMap((extra) => extra.styles ?? []),
  ];
  return [
    "<!doctype html>",
    '<html lang="en">',
    "<head>",
    '<meta charset="utf-8">',
    `<meta http-equiv="Content-Security-Policy" content="${policyFor(scripts, extras)}">`,
    '<meta http-equiv="x-dns-prefetch-control" content="off">',
    '<meta name="viewport" content="width=device-width, initial-scale=1">',
    '<meta name="color-scheme" content="light dark">',
    `<title>${escapeHtml(title)}</title>`,
    '<link rel="icon" href="data:,">',
    `<style>${styles.join("")}</style>`,
    "</head>",
    "<body>",
    body,
    ...data.map(([id, value]) => jsonElement(value, id)),
    ...packs.map(([id, text]) => `<script type="application/json" id="${id}">"${text}"</script>`),
    ...scripts.map((script) => `<script>${script}</script>`),
    "</body>",
    "</html>\n",
  ].join("\n");
}

function policyFor(scripts: string[], extras: Extra[]): string {
  const policy: Record<string, string[]> = {
    "default-src": [],
    "script-src": scripts.map(
      (text) => `'sha256-${createHash("sha256").update(text).digest("base64")}'`,
    ),
    "style-src": ["'unsafe-inline'"],
    "img-src": ["data:"],
    "font-src": ["data:"],
    "base-uri": [],
    "form-action": [],
  };
  for (const [directive, sources] of extras.flatMap(({ policy }) => Object.entries(policy ?? {}))) {
    policy[directive] = [...(policy[directive] ?? []), ...sources];
  }
  return Object.entries(policy)
    .map(([directive, sources]) => `${directive} ${sources.join(" ") || "'none'"}`)
    .join("; ");
}

// The HTML parser acts on these even inside a script's strings.
function inlinable(script: string): string {
  return script.replace(/<(?=\/script|!--)/gi, "\\x3C");
}

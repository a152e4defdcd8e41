import type { LanguageFn } from "highlight.js";
import hljs from "highlight.js/lib/core";
import { escapeHtml } from "../../document/escape.js";
import type { Context } from "./context.js";

/** Longer code is left plain: nobody reads it, and some grammars slow down on it. */
const longestCode = 50_000;
const longestLine = 1_000;

const variableNamedFrom = /<span class="hljs-keyword">from<\/span>(?! <span class="hljs-string">)/g;

// Each key lists the names a language goes by.
const grammars: Record<string, () => Promise<{ default: LanguageFn }>> = {
  "typescript ts tsx": () => import("highlight.js/lib/languages/typescript"),
  "javascript js jsx": () => import("highlight.js/lib/languages/javascript"),
  "python py python3 ipython ipython3": () => import("highlight.js/lib/languages/python"),
  "bash sh shell zsh": () => import("highlight.js/lib/languages/bash"),
  "cpp c c++": () => import("highlight.js/lib/languages/cpp"),
  "csharp c# cs": () => import("highlight.js/lib/languages/csharp"),
  "julia jl": () => import("highlight.js/lib/languages/julia"),
  "xml html svg": () => import("highlight.js/lib/languages/xml"),
  "yaml yml": () => import("highlight.js/lib/languages/yaml"),
  go: () => import("highlight.js/lib/languages/go"),
  java: () => import("highlight.js/lib/languages/java"),
  json: () => import("highlight.js/lib/languages/json"),
  r: () => import("highlight.js/lib/languages/r"),
  rust: () => import("highlight.js/lib/languages/rust"),
  sql: () => import("highlight.js/lib/languages/sql"),
};

/** Loads only the named languages. Code in any other stays plain. */
export async function highlighter(languages: string[]): Promise<NonNullable<Context["highlight"]>> {
  const wanted = new Set(languages.map((name) => name.toLowerCase()));
  const loaded = new Map<string, string>();
  for (const [key, load] of Object.entries(grammars)) {
    const names = key.split(" ");
    if (!names.some((name) => wanted.has(name))) continue;
    if (!hljs.listLanguages().includes(names[0])) {
      hljs.registerLanguage(names[0], (await load()).default);
    }
    for (const name of names) loaded.set(name, names[0]);
  }
  return (code, name) => {
    const language = loaded.get(name.toLowerCase());
    if (!language || !isReadable(code)) return escapeHtml(code);
    const html = hljs.highlight(code, { language, ignoreIllegals: true }).value;
    return language.endsWith("script") ? html.replace(variableNamedFrom, "from") : html;
  };
}

function isReadable(code: string): boolean {
  return code.length <= longestCode && code.split("\n").every((line) => line.length <= longestLine);
}

import katex from "katex";
import type { Context } from "./context.js";

/** A formula this short fits a phone's line, and reads badly when split over two. */
const longestUnbroken = 24;

/** Typesets one page's formulas. A macro defined in one is known to the later ones. */
export function typesetter(): NonNullable<Context["typeset"]> {
  // MathJax, which Jupyter uses, has these and KaTeX does not.
  const macros = { "\\mbox": "\\text{#1}", "\\label": "\\hphantom{}\\@firstoftwo{}{#1}" };
  return (tex, display) => {
    try {
      const html = katex.renderToString(withKnownEnvironments(tex), {
        displayMode: display,
        macros,
        globalGroup: true,
        maxSize: 50,
        strict: "ignore",
      });
      if (display) return `<span class="nb-formula" tabindex="0">${html}</span>`;
      return tex.length <= longestUnbroken ? `<span class="nb-unbroken">${html}</span>` : html;
    } catch {
      return undefined;
    }
  };
}

function withKnownEnvironments(tex: string): string {
  return tex
    .replace(/\\begin\{eqnarray\*?\}/g, "\\begin{darray}{rcl}")
    .replace(/\\end\{eqnarray\*?\}/g, "\\end{darray}")
    .replace(/\\(begin|end)\{multline\*?\}/g, "\\$1{gathered}")
    .replace(/\\(begin|end)\{(equation|align|alignat|gather)\}/g, "\\$1{$2*}");
}

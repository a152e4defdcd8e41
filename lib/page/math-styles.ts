import { browserAsset } from "./assets.js";

// The classes in KaTeX's HTML that call for each of its fonts.
const callers: Record<string, RegExp> = {
  AMS: /amsrm|mathbb|textbb/,
  Caligraphic: /mathcal/,
  Fraktur: /frak/,
  Main: /katex/,
  Math: /mathnormal|boldsymbol/,
  SansSerif: /sf/,
  Script: /scr/,
  Size1: /size1|small-op/,
  Size2: /size2|large-op/,
  Size3: /size3/,
  Size4: /size4/,
  Typewriter: /mathtt|texttt/,
};

/** KaTeX's stylesheet with only the fonts that this HTML uses, or nothing if it has no formula. */
export function mathStyles(html: string): string {
  if (!html.includes('class="katex"')) return "";
  const lists = new Set(html.match(/(?<=<span class=")[^"]*/g));
  // Scripts are shrunk by classes such as "sizing size3", which name no font.
  const classes = [...lists].filter((list) => !/(?<!delim)sizing|^hljs/.test(list)).join(" ");
  return browserAsset("math.css").replace(/@font-face\{[^}]*\}/g, (face) => {
    const family = face.match(/KaTeX_(\w+)/)?.[1] ?? "";
    const isNeeded =
      callers[family].test(classes) &&
      (!face.includes("font-weight:700") || /bf|bold/.test(classes)) &&
      (!face.includes("italic") || family === "Math" || /mathit|textit|sfit/.test(classes));
    // Only the first source, WOFF2, is embedded when compiling.
    return isNeeded ? face.replace(/,url\([^}]*/, "") : "";
  });
}

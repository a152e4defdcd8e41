const SYMBOLS: [RegExp, string][] = [
  [/^(?:to|mapsto|implies|(?:long)?rightarrow|textrightarrow)$/i, "→"],
  [/^(?:gets|(?:long)?leftarrow)$/i, "←"],
  [/^(?:[lc]?dots|vdots)$/, "…"],
  [/^(?:emptyset|varnothing)$/, "∅"],
  [/^(?:times|cdot|ast|star)$/, "×"],
  [/^(?:wedge|textasciicircum|hat|uparrow)$/, "^"],
  [/^infty$/, "∞"],
  [/^div$/, "÷"],
  [/^(?:langle|lbrack)$/, "["],
  [/^(?:rangle|rbrack)$/, "]"],
  [/^(?:mid|vert|textbar)$/, "|"],
  [/^textgreater$/, ">"],
  [/^textless$/, "<"],
  [/^q?quad$/, "  "],
  [/^(?:item|newline|par)$/, "\n"],
];
/** These only set the look of what follows. Any other command may stand for a value or a sign. */
const LOOK =
  /^(?:(?:math|text)?(?:bf|it|rm|sf|tt|sc|sl|normal)(?:series|shape|family)?|text|emph|em|bm|boldsymbol|(?:under|over)(?:line|brace)|[fm]box|boxed|operatorname|[hv]line|\w+rule|\w+skip|[hv]fill|left|right|big+[lr]?|centering|noindent|displaystyle|tiny|small|large|huge|\w+size|(?:sub)*section|paragraph|title|author|date|maketitle|caption|\w+break|newpage|(?:thin|en)space|nonumber|notag|verb|circled|end\w*head)$/i;
const TABLE = /\\(begin|end)\{(?:array|tabular[x*]?|longtable|[pbvB]?matrix)\}/g;
/** Commands whose arguments are settings, not text. */
const SETTING =
  /\\(?:begin\{(?:array|tabular[x*]?|longtable)\}(?:\[\w*\])?(?:\{[^{}]{0,20}width\})?\{(?:[^{}]|\{[^{}]*\}){0,200}\}|(?:begin|end)\{[\w*]+\}(?:\[[^\]]{0,40}\])?|(?:textcolor|colorbox|color|cellcolor|rowcolor|[hv]space\*?|c(?:mid)?(?:line|rule)|label|noalign|phantom|documentclass|usepackage)(?:\[[^\]]{0,40}\])?\{[^{}]{0,80}\}|multicolumn\{\d+\}\{[^{}]{0,20}\})/g;

/** The text of each line of LaTeX, with a table's rows written as `| a | b |`. */
export function withoutLatex(lines: string[]): string[][] {
  const body = lines.findIndex((line) => line.includes("\\begin{document}"));
  let [inTable, inPicture] = [false, false];
  return lines.map((line, i) => {
    inPicture ||= line.includes("\\begin{picture}");
    if (i < body || inPicture || (body >= 0 && /^\s*(?:%|\{\\lineskip)/.test(line))) {
      inPicture &&= !line.includes("\\end{picture}");
      return [];
    }
    const edges = Array.from(line.matchAll(TABLE), (found) => found[1]);
    const hasRows = inTable || edges.length > 0 || /&.*\\\\\s*$/.test(line.slice(-2_000));
    if (edges.length > 0) inTable = edges.at(-1) === "begin";
    if (!hasRows && !/\\[a-z]{2}|\\[([\]]|\\\\\s*$|(?<!\\)\$/i.test(line)) return [line];
    // In Markdown, \[ is a bracket. In LaTeX it stands at the edge of a formula.
    const text = line.replace(/^\s*\\\[(?=\s|\\[a-z]|$)|(?<=\s|^)\\\]\s*$/g, "");
    return text
      .replace(SETTING, "")
      .split(/\\\\(?:\[\w+\])?/)
      .flatMap((row) => {
        const cells = row.split(/(?<!\\)&(?!\w+;)/).map((cell) => plain(cell));
        if (!hasRows || cells.length < 2 || /^\s*[=→]/.test(cells[1]))
          return cells.join(" ").split("\n");
        return `| ${cells.map((cell) => cell.trim()).join(" | ")} |`;
      });
  });
}

function plain(latex: string): string {
  return latex
    .replace(/\\[dt]?frac\{([^{}]*)\}\{([^{}]*)\}/g, "$1/$2")
    .replace(/\\x(?:right|long)\w*arrow\{((?:[^{}]|\{[^{}]*\})*)\}/g, " ($1) → ")
    .replace(
      /\\([a-z]+)\*?/gi,
      (_, name) =>
        SYMBOLS.find(([is]) => is.test(name))?.[1] ?? (LOOK.test(name) ? "" : ` ${name} `),
    )
    .replace(/\\[,;! ]|(?<![\\~])~(?!~)/g, " ")
    .replace(/(?<=[a-z])_\{?(\d+)\}?/gi, " $1")
    .replace(/\\[()]|(?<!\\)[${}]/g, "")
    .replace(/(?<!\\)%.*/, "");
}

export interface Formula {
  /** As it was typed, with its delimiters. */
  source: string;
  tex: string;
  display: boolean;
}

/** Marks a formula's place. Unicode reserves these two characters for a program's own use. */
export const slot = /\uFDD0(\d+)\uFDD1/g;

const opener = new RegExp(
  [
    String.raw`^[ \t>]{0,40}(?<fence>\x60{3,}(?![^\x60\n]*\x60)|~{3,})`,
    String.raw`\x60+|<(?:code|pre)\b|\$\$?`,
    String.raw`\\begin\{[a-zA-Z]+\*?\}|\\\\[([]|\\.`,
  ].join("|"),
  "gm",
);

/**
 * Swaps each formula for a slot, so that Markdown never sees the `<`, `_` or `-` in it. The
 * delimiters are Jupyter's. Code is skipped, and so are prices: "$5 and $10" is no formula.
 */
export function liftMath(markdown: string): { text: string; formulas: Formula[] } {
  const source = markdown.replace(/\r\n?/g, "\n").replace(/[\uFDD0\uFDD1]/g, "\uFFFD");
  const find = finder(source);
  const formulas: Formula[] = [];
  const scanner = new RegExp(opener);
  let text = "";
  let copied = 0;
  for (let match; (match = scanner.exec(source));) {
    const [open, start, inside] = [match[0], match.index, scanner.lastIndex];
    const fence = match.groups?.fence;
    if (fence) {
      const closing = `^[ \\t>]{0,40}${fence[0]}{${fence.length},}[ \\t]*$`;
      scanner.lastIndex = find(closing, inside)?.end ?? source.length;
      continue;
    }
    const closer = closerOf(open);
    const close = closer && find(closer, inside);
    if (!close) continue;
    const spansParagraphs = close.start > (find("\\n[ \\t]*\\n", inside)?.start ?? Infinity);
    const isBlock = open === "<pre" || open.startsWith("\\begin") || isAlone(source, start, open);
    if (spansParagraphs && !isBlock) continue;
    if (open[0] !== "`" && open[0] !== "<") {
      if (close.start > (find("`", inside)?.start ?? Infinity)) continue;
      if (
        open === "$" &&
        isPrice(source.slice(inside, close.start), source.slice(close.end, close.end + 2))
      )
        continue;
      text += `${source.slice(copied, start)}\uFDD0${formulas.length}\uFDD1`;
      formulas.push(formulaOf(source.slice(start, close.end), open));
      copied = close.end;
    }
    scanner.lastIndex = close.end;
  }
  return { text: text + source.slice(copied), formulas };
}

function closerOf(open: string): string | undefined {
  if (open === "$") return String.raw`(?<!\\)\$`;
  if (open === "$$") return String.raw`(?<!\\)\$\$`;
  if (open === "\\\\(") return String.raw`\\\\\)`;
  if (open === "\\\\[") return String.raw`\\\\\]`;
  if (open[0] === "`") return `(?<!\`)\`{${open.length}}(?!\`)`;
  if (open[0] === "<") return `</${open.slice(1)}>`;
  if (open.startsWith("\\begin")) return open.replace("begin", "end").replace(/[\\{}*]/g, "\\$&");
}

function isAlone(source: string, start: number, open: string): boolean {
  return open === "$$" && (source[start - 1] ?? "\n") === "\n" && source[start + 2] === "\n";
}

/** Whether the second of two dollars starts a price or a name, and so closes nothing. */
function isPrice(between: string, next: string): boolean {
  if (/^\S*\\[a-z]|^\s*\\[a-z]|\^/i.test(between)) return false;
  const isBeforeAmount = /^\.?\d/.test(next) && /^[\d.]|\s/.test(between);
  return isBeforeAmount || (/\s$/.test(between) && /^[\w{\\]/.test(next));
}

function formulaOf(source: string, open: string): Formula {
  const inner = open.startsWith("\\begin") ? source : source.slice(open.length, -open.length);
  // Inside a quotation, every further line starts with the quotation's marker.
  const isQuoted = inner.includes("\n") && !/\n(?! *>)/.test(inner);
  const tex = isQuoted ? inner.replace(/\n[ >]*>/g, "\n") : inner;
  return { source, tex, display: open !== "$" && open !== "\\\\(" };
}

type Span = { start: number; end: number };

// Each pattern's last match is remembered, so many openers with no closer cost one scan in all.
function finder(source: string): (pattern: string, from: number) => Span | undefined {
  const found = new Map<string, Span | undefined>();
  return (pattern, from) => {
    if (!found.has(pattern) || (found.get(pattern)?.start ?? Infinity) < from) {
      const expression = Object.assign(new RegExp(pattern, "gm"), { lastIndex: from });
      const match = expression.exec(source);
      found.set(pattern, match ? { start: match.index, end: expression.lastIndex } : undefined);
    }
    return found.get(pattern);
  };
}

import { escapeHtml } from "./escape.js";
import { numericColumns, spansOf, type Block, type Span, type Table, type Text } from "./model.js";
import { asciiRows } from "./text.js";

/** A block as GitHub-flavoured Markdown. Pictures appear where they have a form in characters. */
export function* writeMarkdown(block: Block, level: number = 1): Generator<string> {
  switch (block.kind) {
    case "answer":
      if (block.title) yield title(block.title, level);
      for (const inner of block.blocks) yield* writeMarkdown(inner, level + Number(!!block.title));
      return;
    case "heading":
      return yield title(block.text, level);
    case "paragraph":
      return yield `${withPlainStart(inline(block.text))}\n\n`;
    case "table":
      return yield `${table(block)}\n\n`;
    case "listing":
      return yield* fenced(block.lines(), block.fence);
    case "picture":
    case "steps":
      for (const row of asciiRows(block.kind === "steps" ? block.frames : [block])) {
        yield* fenced(row.split("\n"));
      }
      return;
    case "room":
      for (const inner of block.blocks) yield* writeMarkdown(inner, level);
      return yield `${"<br>".repeat(block.lines)}\n\n`;
    case "hidden":
      yield title(block.summary, level);
      for (const inner of block.blocks) yield* writeMarkdown(inner, level + 1);
  }
}

function title(text: string, level: number): string {
  return `${"#".repeat(Math.min(level, 6))} ${escaped(text)}\n\n`;
}

function* fenced(lines: Iterable<string>, fence: string = "```"): Generator<string> {
  yield `${fence}\n`;
  for (const line of lines) yield `${line}\n`;
  yield `${fence}\n\n`;
}

function table(block: Table): string {
  const rule = numericColumns(block).map((numeric) => (numeric ? "--:" : "---"));
  const row = (cells: Text[]): string[] => cells.map(inline);
  return [row(block.head), rule, ...block.rows.map(row)]
    .map((cells) => `| ${cells.join(" | ")} |`)
    .join("\n");
}

function inline(text: Text): string {
  return spansOf(text).map(styled).join("");
}

function styled(span: Span): string {
  if (typeof span === "string") return escaped(span);
  const { style, text } = span;
  // Viewers differ on what a code span protects, so only plain values go in one.
  if (style === "code" && /^(?:[\p{L}\d ,.()…:*/^+-]|-->)+$/u.test(text)) return `\`${text}\``;
  // Inside a word, stars only work next to a letter or digit.
  if (style === "mark") return /^[\p{L}\d]+$/u.test(text) ? `**${text}**` : escaped(`[${text}]`);
  if (style !== "strong") return escaped(text);
  return `**${escaped(text.trimEnd())}**${text.endsWith(" ") ? " " : ""}`;
}

function escaped(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[\\`*_[\]|~$#@]|:(?=\S)|(?<=www)\./gi, "\\$&")
    .replace(/[<>&]/g, escapeHtml);
}

/** At the start of a line, `-` or `1.` would begin a list. */
function withPlainStart(line: string): string {
  return line.trimStart().replace(/^([-+=])|^(\d+)([.)])/, "$2\\$1$3");
}

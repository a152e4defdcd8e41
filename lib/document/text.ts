import { numericColumns, spansOf, type Block, type Table, type Text } from "./model.js";
import type { Picture } from "./picture.js";

const PAGE_WIDTH = 80;

/** A block as plain text. Paragraphs are not wrapped, so that a search finds a whole phrase. */
export function* writeText(block: Block, level: number = 1): Generator<string> {
  switch (block.kind) {
    case "answer":
      if (block.title) yield underlined(block.title, level);
      for (const inner of block.blocks) yield* writeText(inner, level + 1);
      return;
    case "heading":
      return yield underlined(block.text, level);
    case "paragraph":
      return yield `${inline(block.text)}\n\n`;
    case "table":
      return yield `${table(block)}\n\n`;
    case "listing":
      for (const line of block.lines()) yield `${line}\n`;
      return yield "\n";
    case "picture":
    case "steps":
      for (const row of asciiRows(block.kind === "steps" ? block.frames : [block])) {
        yield `${row}\n\n`;
      }
      return;
    case "room":
      for (const inner of block.blocks) yield* writeText(inner, level);
      return yield "\n".repeat(block.lines);
    case "hidden":
      yield underlined(block.summary, level);
      for (const inner of block.blocks) yield* writeText(inner, level + 1);
  }
}

/** The pictures that have a form in characters, side by side as far as the page allows. */
export function asciiRows(pictures: Picture[]): string[] {
  const panels = pictures.flatMap(({ ascii, caption }) =>
    ascii ? [[...ascii.split("\n"), ...(caption ? [caption] : [])]] : [],
  );
  const width = Math.max(0, ...panels.flat().map((line) => line.length)) + 4;
  const perRow = Math.max(1, Math.floor(PAGE_WIDTH / width));
  const rows: string[] = [];
  for (let first = 0; first < panels.length; first += perRow) {
    const row = panels.slice(first, first + perRow);
    const lines = row[0].map((_, i) => row.map((panel) => (panel[i] ?? "").padEnd(width)));
    rows.push(lines.map((parts) => parts.join("").trimEnd()).join("\n"));
  }
  return rows;
}

function underlined(text: string, level: number): string {
  if (level > 2) return `${text}\n\n`;
  return `${text}\n${(level === 1 ? "=" : "-").repeat(Math.min(text.length, PAGE_WIDTH))}\n\n`;
}

function table(block: Table): string {
  const numeric = numericColumns(block);
  const [head, ...rows] = [block.head, ...block.rows].map((row: Text[]) => row.map(inline));
  const widths = head.map((name, i) => Math.max(name.length, ...rows.map((row) => row[i].length)));
  const rule = widths.map((width) => "-".repeat(Math.min(width, PAGE_WIDTH)));
  return [head, rule, ...rows]
    .map((row) => row.map((cell, i) => cell[numeric[i] ? "padStart" : "padEnd"](widths[i])))
    .map((cells) => cells.join("  ").trimEnd())
    .join("\n");
}

function inline(text: Text): string {
  return spansOf(text)
    .map((span) => {
      if (typeof span === "string") return span;
      return span.style === "mark" ? `[${span.text}]` : span.text;
    })
    .join("");
}

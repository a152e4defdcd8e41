import type { Line } from "../lines.js";

/** What may part a row's cells, the most telling first. */
export const SEPARATORS = ["|", "\t", ";", ",", "  ", " "] as const;
export type Separator = (typeof SEPARATORS)[number];

/** A row's cells. The empty ones at its end may be missing. */
export function cellsOf({ text }: Line, separator: Separator): string[] {
  if (separator.startsWith(" ")) return text.split(separator === " " ? /\s+/ : /\s{2,}|\t/);
  const row = separator === "|" ? text.replace(/^\||\|$/g, "") : text;
  const cells: string[] = [];
  const cell = new RegExp(
    String.raw` ?"((?:[^"]|""){0,9999})" ?(?=[${separator}]|$)|[^${separator}]*`,
    "y",
  );
  while (cell.lastIndex <= row.length) {
    const [whole, inQuotes] = cell.exec(row)!;
    cells.push((inQuotes?.replaceAll('""', '"') ?? whole).trim());
    cell.lastIndex++;
  }
  return cells;
}

/** Where spaces leave a cell out, each of the others goes under the nearest cell of a full row. */
export function alignedUnder(full: Line, line: Line, separator: "  " | " "): string[] {
  const columns = spansOf(full, separator);
  const cells = columns.map(() => "");
  for (const span of spansOf(line, separator)) {
    const overlaps = columns.map(
      ({ start, end }) => Math.min(end, span.end) - Math.max(start, span.start),
    );
    const flush = columns.findIndex(({ start }) => start === span.start);
    const at = flush >= 0 ? flush : overlaps.indexOf(Math.max(...overlaps));
    cells[at] = `${cells[at]} ${span.text}`.trim();
  }
  return cells;
}

function spansOf(line: Line, separator: string): { text: string; start: number; end: number }[] {
  return Array.from(line.text.matchAll(separator === " " ? /\S+/g : /\S+(?: \S+)*/g), (found) => {
    const start = line.indent + found.index;
    return { text: found[0], start, end: start + found[0].length };
  });
}

// A numbered board that stands among words, or whose gaps must be guessed from its spacing.
import { isTable, type Table } from "../../input/answer/layout.js";
import type { Line } from "../../input/lines.js";
import { boardOf, isCell } from "../../topics/knight/parse-board.js";

const LIST = /[[{]([^[\]{}\n]*)[\]}]/g;
const cellsIn = (list: string): string[] => list.trim().split(/\s*[,;|]\s*|\s+/);

/** Puts each row on a line of its own, as in "[1][6][3]", "Row 0: 1 6 3" and "1 6 3 / 4 0 8". */
export function withRowsApart(n: number, written: string): string {
  const isTwoRows = n === 2 && written.match(LIST)?.length === 2;
  const isRow = (cells: string[]): boolean =>
    (cells.length > 2 || isTwoRows) && cells.every(isCell);
  const asRow = (list: string): string => `|${cellsIn(list).join("|")}|`;
  return written
    .replace(/^ *(?:\[[^[\],\n]{0,6}\] ?){3,}$/gm, (row) => row.replace(/\] ?\[|[[\]]/g, "|"))
    .replace(/^\W{0,4}row ?\d+ ?[:=] ?\[?([^\]\n]*)\]?[,;]?/gim, (_, list) => asRow(list))
    .replace(LIST, (whole, list) => (isRow(cellsIn(list)) ? `\n${asRow(list)}\n` : whole))
    .replace(/(?<=\p{L}: {0,9})(?=(?:[-\d.x]+[ ,/;]+){2}[-\d. ,/;x]*$)/gmu, "\n")
    .replace(/(?<=\d) \/ (?=\d+(?: |, ?)[\d.-]+[ ,])/g, "\n");
}

export function boardIn(n: number, part: Line | Table): number[][] | undefined {
  const lines = isTable(part)
    ? [part.head ?? [], part.rows].flat()
    : [{ cells: cellsIn(part.text) }];
  let rows = lines.map(({ cells }) => cells);
  if (rows.length === 1 && n > 2 && rows[0].length === n * n)
    rows = Array.from({ length: n }, (_, x) => rows[0].slice(x * n, (x + 1) * n));
  // Headings may be any words, and a gap at the end of a row leaves no trace.
  const isWords = (row: string[]): boolean => !row.filter(Boolean).slice(-n).some(isCell);
  if (rows.length === n + 1) rows = rows.filter((row) => !isWords(row));
  const firsts = rows.map(([first]) => first);
  if (rows.some((row) => row[n]) && (isWords(firsts) || new Set(firsts).size === 1))
    rows = rows.map((row) => row.slice(1));
  if (rows.length === n + 1 && rows[0].length > n) rows[0] = rows[0].slice(1);
  if (!rows.some((row) => row[n - 1]) && n > 2) return undefined;
  return boardOf(
    n,
    rows.map((row) => [...row, "", ""]),
  );
}

import type { Table } from "../../input/answer/layout.js";
import { Unreadable } from "../../input/lines.js";

const UNVISITED = /^(?:|-1|-+|[._*·x×#∅]{1,2}|null|none|empty|blank|n\/a)$/i;

export function isCell(cell: string): boolean {
  return /^\d+$/.test(cell) || UNVISITED.test(cell);
}

/** Rows written as lists, such as [1, 6, 3] or "Row 0: 1 6 3", become rows of a table. */
export function withoutBoardLists(n: number, typed: string): string {
  const written = typed.replace(/^ *(?:\[[^[\],\n]{0,6}\] ?){3,}$/gm, (row) =>
    row.replace(/\] ?\[|[[\]]/g, "|"),
  );
  const asRow = (list: string): string =>
    `|${list
      .trim()
      .split(/\s*[,;]\s*|\s+/)
      .join("|")}|`;
  const lists = written.match(/[[{][^[\]{}\n]*[\]}]/g) ?? [];
  const rows = lists.filter(
    (list) => asRow(list.slice(1, -1)).split("|").length > (n > 2 ? 4 : n + 1),
  );
  const isNested =
    rows.length >= Math.min(n, 3) && (n > 2 || rows.length === n) && !written.includes("\\begin");
  const text = written.replace(/^\W{0,4}row ?\d+ ?[:=] ?\[?([^\]\n]*)\]?[,;]?/gim, (_, list) =>
    asRow(list),
  );
  if (!isNested)
    return text
      .replace(/(?<=\p{L}: *)(?=(?:[-\d.x]+[ ,/;]+){2}[-\d. ,/;x]*$)/gmu, "\n")
      .replace(/(?<=\d) \/ (?=\d+(?: |, ?)[\d.-]+[ ,])/g, "\n");
  const isRow = new Set(rows);
  return text.replace(/[[{][^[\]{}\n]*[\]}]/g, (list) =>
    isRow.has(list) ? `\n${asRow(list.slice(1, -1))}\n` : list,
  );
}

/** The table as a board, if it is one: move numbers from 1, and 0 for a square not visited. */
export function boardIn(n: number, table: Table): number[][] | undefined {
  const all = table.head ? [table.head, ...table.rows] : table.rows;
  let rows = all.map(({ cells }) => cells);
  if (rows.length === 1 && n > 2 && rows[0].length === n * n) {
    rows = Array.from({ length: n }, (_, x) => rows[0].slice(x * n, (x + 1) * n));
  }
  // A board may have a row of headings above or below it, and a column of them on the left.
  const headings = [0, n].find((i) => rows.length === n + 1 && isHeadings(rows[i], n));
  if (headings !== undefined) rows = rows.toSpliced(headings, 1);
  const firsts = rows.map(([first]) => first);
  const isWide = rows.some((row) => row.findLastIndex(Boolean) === n);
  if (isWide && (isHeadings(firsts, n) || new Set(firsts).size === 1))
    rows = rows.map((row) => row.slice(1));
  if (!rows.every((row) => row.every(isCell))) return undefined;

  const width = rows.reduce((most, row) => Math.max(most, row.findLastIndex(Boolean) + 1), 0);
  // A gap at the end of a row leaves no trace, but one inside it must be marked.
  const isPlaced = (row: string[], x: number): boolean =>
    row.length >= n || /[|\t,;]/.test(all[x]?.text) || (n === 4 && row.length === 3);
  if (rows.length === n && width <= n && (width === n || n < 3) && rows.every(isPlaced)) {
    return numbered(rows.map((row) => Array.from({ length: n }, (_, y) => row[y] ?? "")));
  }
  const isSteps =
    width < 3 || (width === 3 && isHeadings(firsts, firsts.length) && rows.length > 3);
  if (isSteps || (rows.length === 1 && /,\d+ |\d\d \d\d/.test(all[0].text))) return undefined;
  if (rows.length === 1 || all.some(({ text }) => /\d,\d+ \d/.test(text))) return undefined;
  throw new Unreadable(
    all[0],
    `a numbered board needs ${n} rows of ${n} squares, with 0 for a gap`,
  );
}

/** Names, or numbers that count up or down. No row of a tour does that. */
function isHeadings(row: string[], n: number): boolean {
  const cells = row.slice(0, row.findLastIndex(Boolean) + 1).slice(-n);
  const counts = (way: number): boolean =>
    cells.every((cell, i) => cell !== "" && Number(cell) === Number(cells[0]) + way * i);
  return (
    cells.length === n && (cells.every((cell) => /\p{L}/u.test(cell)) || counts(1) || counts(-1))
  );
}

/** People count from 0 too. Then the one 0 is the start, not a square left out. */
function numbered(cells: string[][]): number[][] {
  const flat = cells.flat();
  const zeros = flat.filter((cell) => /^0+$/.test(cell)).length;
  const hasOtherMark = flat.some((cell) => UNVISITED.test(cell));
  const fromZero = zeros === 1 && (Number(flat[0]) === 0 || hasOtherMark);
  return cells.map((row) =>
    row.map((cell) => (UNVISITED.test(cell) ? 0 : Number(cell) + Number(fromZero))),
  );
}

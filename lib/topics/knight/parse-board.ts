// A numbered board in its exact form: n rows of n cells, as lines or as lists in brackets.
import { cellsOf, SEPARATORS } from "../../input/answer/cells.js";
import type { Line } from "../../input/lines.js";

const UNVISITED = /^(?:|-1|-+|[._*·x×#∅]{1,2}|null|none|empty|blank|n\/a)$/i;
const LIST = /[[{]([^[\]{}]*)[\]}]/g;

export function isCell(cell: string): boolean {
  return /^\d+$/.test(cell) || UNVISITED.test(cell);
}

/** The rows that a line holds, if it holds nothing but cells and headings. */
export function rowsIn(line: Line): string[][] | undefined {
  const [label = "", heading] = /^row ?(\d+) ?[:=] */i.exec(line.text) ?? [];
  const text = line.text.slice(label.length);
  if (text.includes("(")) return undefined;
  const isLists = /[[\]{}]/.test(text);
  if (isLists && /[^[\]{},;\s]/.test(text.replace(LIST, ""))) return undefined;
  const lists = isLists ? Array.from(text.matchAll(LIST), ([, list]) => list.trim()) : [text];
  const rows = lists.map((list) => {
    const separator = SEPARATORS.find((mark) => mark !== "  " && list.includes(mark)) ?? " ";
    const cells = cellsOf({ ...line, text: list }, separator);
    return heading ? [heading, ...cells] : cells;
  });
  return rows.flat().every((cell) => isCell(cell) || /^[a-z]$/i.test(cell)) ? rows : undefined;
}

/** Move numbers from 1, and 0 for a square not visited. Rows and columns may have headings. */
export function boardOf(n: number, cells: string[][]): number[][] | undefined {
  const head = [0, n].find(
    (i) => cells.length === n + 1 && isHeadings(cells[i].filter(Boolean), n),
  );
  let rows = cells.filter((_, i) => i !== head);
  const firsts = rows.map(([first]) => first);
  const isWide = rows.some((row) => row[n]);
  if (isWide && isHeadings(firsts, n)) rows = rows.map((row) => row.slice(1));
  const isRow = (row: string[]): boolean =>
    row.length >= n && row.every((cell, y) => (y < n ? isCell(cell) : cell === ""));
  if (rows.length !== n || !rows.every(isRow)) return undefined;
  // Under headings that count down, the first corner may be meant to lie elsewhere.
  const headings = [head === undefined ? [] : cells[head].filter(Boolean), isWide ? firsts : []];
  const countsDown = headings.some((list) => placeOf(list[0] ?? "") > 1);
  if (countsDown && rows[0][0] !== "1" && rows[0][0] !== "0") return undefined;
  // People count from 0 too. Then the one 0 is the start, not a square left out.
  const isZero = (cell: string): boolean => /^0+$/.test(cell);
  const shift = Number(isZero(rows[0][0]) && rows.flat().filter(isZero).length === 1);
  return rows.map((row) =>
    row.slice(0, n).map((cell) => (UNVISITED.test(cell) ? 0 : Number(cell) + shift)),
  );
}

/** Letters from a, or numbers from 0 or 1, in either direction. No row of a tour does that. */
function isHeadings(cells: string[], n: number): boolean {
  const places = cells.map(placeOf);
  const countsUp = (list: number[]): boolean =>
    [0, 1].some((first) => list.every((place, i) => place === first + i));
  return cells.length === n && (countsUp(places) || countsUp(places.toReversed()));
}

function placeOf(heading: string): number {
  return /^[a-z]$/i.test(heading) ? parseInt(heading, 36) - 10 : parseInt(heading);
}

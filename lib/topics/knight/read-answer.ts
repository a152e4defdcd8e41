import { quoted } from "../../document/wording.js";
import { cellsOf, firstLine, isRemark, linesOf, Unreadable } from "../../input/lines.js";
import { withoutMarker, type Line } from "../../input/lines.js";
import { ARROW } from "../../input/tidy.js";
import type { Square } from "./board.js";

/** A board has move numbers from 1, and 0 for a square not visited. */
export type WrittenTour = { board: number[][] } | { path: Square[] };

const UNVISITED = /^(?:|-1|-+|[._*·x#]{1,2}|null)$/i;

export function readTour(n: number, written: string): WrittenTour {
  const all = linesOf(written);
  const lines = all
    .map((line) => ({ ...line, text: line.text.replace(/^[^:|]{0,80}\p{L}[^:|]{0,20}:\s*/u, "") }))
    .filter((line) => line.text !== "" && !(/\p{L}{3}/u.test(line.text) && isProse(line)));
  if (lines.length === 0) throw new Unreadable(firstLine(all), "it is neither a board nor squares");
  const cells = boardCells(n, lines);
  return cells ? { board: numbered(cells) } : { path: squares(n, lines) };
}

function isProse(line: Line): boolean {
  return isRemark(line) || /^\D*\d+( of \d+)? (squares|moves)\D*$/i.test(line.text);
}

function boardCells(n: number, lines: Line[]): string[][] | undefined {
  const text = lines.map((line) => line.text).join("\n");
  const nested = /[[{]/.test(text) && text.match(/[[{][^[\]{}]*[\]}]/g);
  let rows = nested ? nested.map((row) => split(row.slice(1, -1))) : alignedRows(lines, n);
  if (rows.length === 1 && n > 2 && rows[0].length === n * n) {
    rows = Array.from({ length: n }, (_, x) => rows[0].slice(x * n, (x + 1) * n));
  }
  // A table may have a row and a column of headings.
  const isHeaded = rows.length === n + 1 && n > 2 && isHeadings(rows[0].slice(-n));
  if (isHeaded && rows.slice(1).every((row) => row.length >= n)) {
    rows = rows.slice(1).map((row) => (row.length === n + 1 ? row.slice(1) : row));
  }
  const isCell = (cell: string): boolean => /^\d+$/.test(cell) || UNVISITED.test(cell);
  const size = rows.length;
  const isBoard = rows.every((row) => row.length === size && row.every(isCell));
  if (isBoard && size !== n && size > 2) {
    throw new Unreadable(
      lines[0],
      `it starts a board of ${size} × ${size} squares, not ${n} × ${n}`,
    );
  }
  return isBoard && size === n && !(n === 2 && text.includes("(")) ? rows : undefined;
}

/** Names, or numbers that count up. No row of a tour does that. */
function isHeadings(cells: string[]): boolean {
  return cells.every((cell, i) => /\p{L}/u.test(cell) || Number(cell) === Number(cells[0]) + i);
}

function split(text: string): string[] {
  const cells = cellsOf(text.replaceAll("│", "|"));
  if (cells) return cells;
  return /[,;]/.test(text)
    ? text.split(/[,;]/).map((cell) => cell.trim())
    : text.trim().split(/\s+/);
}

/** Where a gap stands for an unvisited square, a full row shows which column each number is in. */
function alignedRows(lines: Line[], n: number): string[][] {
  const ends = ({ text, indent }: Line): number[] =>
    [...text.matchAll(/\S+/g)].map((cell) => indent + cell.index + cell[0].length);
  const full = lines.find(({ text }) => /^[\d ]+$/.test(text) && split(text).length === n);
  return lines.map((line) => {
    const cells = split(line.text);
    if (cells.length === n + 1 && cells[n] === "") cells.pop();
    if (!full || cells.length >= n || !/^[\d ]+$/.test(line.text)) return cells;
    const own = ends(line);
    const placed = ends(full).map(
      (end) => cells[own.findIndex((at) => Math.abs(at - end) < 2)] ?? "",
    );
    const isPlain = (row: string[]): boolean => row.filter(Boolean).join() === cells.join();
    return isPlain(placed) ? placed : cells;
  });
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

function squares(n: number, lines: Line[]): Square[] {
  let inChessNotation = false;
  // On a small board, 21 can only be row 2, column 1.
  const isJoined = n < 10 && /^\W*(?:00|11)\b/.test(withoutMarker(lines[0].text));
  const path = lines.flatMap((line): Square[] => {
    const text = withoutMarker(line.text)
      .replace(/^\d+:/, "")
      .replace(/\b\d{1,7} (?:squares|moves)\b/gi, "")
      .replace(ARROW, ";")
      .replace(/\b(\d)(\d)\b/g, isJoined ? "($1,$2)" : "$&");
    const found: Square[] = [];
    const square = /(?<![\w.])(?:(-?\d+) ?[, \t] ?(-?\d+)|N?([a-z])(\d+))(?!\w|\.\d)/gi;
    const rest = text.replace(square, (_, x, y, file, rank) => {
      inChessNotation ||= Boolean(file);
      found.push(file ? [rank - 1, parseInt(file, 36) - 10] : [Number(x), Number(y)]);
      return " ";
    });
    const stray = /[\p{L}\d]+/u.exec(rest.replace(/\b(?:then|and|to)\b/gi, ""))?.[0];
    // Bare numbers, more than two to a line, are a board of the wrong size.
    if (/^[\d\s|]+$/.test(text) && (found.length > 1 || stray) && (lines.length > 1 || stray)) {
      throw new Unreadable(
        line,
        `a numbered board needs ${n} rows of ${n} squares, with 0 for a gap`,
      );
    }
    if (stray) throw new Unreadable(line, `${quoted(stray)} is not part of a square`);
    return found;
  });
  if (path.length === 0) throw new Unreadable(lines[0], "it is neither a board nor squares");
  // Chess counts ranks from the bottom, so the top-left corner is on the last.
  if (inChessNotation) return path[0][0] === 0 ? path : path.map(([x, y]) => [n - 1 - x, y]);
  const coordinates = path.flat();
  const fromOne = !coordinates.includes(0) && coordinates.includes(n);
  return fromOne ? path.map(([x, y]) => [x - 1, y - 1]) : path;
}

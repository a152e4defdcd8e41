import { alignedUnder, cellsOf, SEPARATORS, type Separator } from "./cells.js";
import { linesOf, type Line } from "../lines.js";

export interface Row extends Line {
  cells: string[];
}

export interface Table {
  head?: Row;
  rows: Row[];
}

/** What a topic knows of its tables. Commas and spaces make a table only where this says so. */
export interface TableSigns {
  isHeader(cell: string): boolean;
  /** For a table that is all values, such as a board. */
  isValue?(cell: string): boolean;
}

const MOST_COLUMNS = 2_000;
const TOTAL = /^[\s|,;"]*(?:total|sum)\b/i;

/** A written answer as lines and tables, whatever it was typed in. */
export function layoutOf(written: string, signs: TableSigns): (Line | Table)[] {
  const lines = linesOf(written);
  const parts: (Line | Table)[] = [];
  for (let at = 0; at < lines.length;) {
    let table: Table | undefined;
    for (const separator of SEPARATORS) table ??= tableAt(lines, at, separator, signs);
    parts.push(table ?? lines[at]);
    at += table ? table.rows.length + Number(!!table.head) : 1;
  }
  return parts;
}

export function isTable(part: Line | Table): part is Table {
  return "rows" in part;
}

/** The table turned over, so that its first column is its head. */
export function transposed({ head, rows }: Table): Table {
  const all = head ? [head, ...rows] : rows;
  const width = all.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  const [first, ...others] = Array.from({ length: width }, (_, column): Row => {
    const cells = all.map((row) => row.cells[column] ?? "");
    return { ...all[0], text: cells.join(" | "), cells };
  });
  return { head: first, rows: others };
}

function tableAt(
  lines: Line[],
  at: number,
  separator: Separator,
  { isHeader, isValue }: TableSigns,
): Table | undefined {
  const rowAt = (i: number): Row | undefined =>
    lines[i] && { ...lines[i], cells: cellsOf(lines[i], separator) };
  if (!lines[at].text.includes(separator) || !lines[at + 1]) return undefined;
  const [first, second] = [rowAt(at)!, rowAt(at + 1)!];
  if (first.cells.length < 2 || first.cells.length > MOST_COLUMNS) return undefined;

  const isHead = ({ cells }: Row): boolean => {
    const named = cells.filter(Boolean);
    const known = named.filter(isHeader).length;
    return (
      known > 1 &&
      /\p{L}/u.test(named.filter(isHeader).join("")) &&
      (separator === " " ? known === named.length : 2 * known >= named.length)
    );
  };
  const isTitle = first.cells.slice(1).every((cell) => !cell) && isHead(second);
  if (isTitle) return undefined;
  const isRuled = separator === "|" || separator === "\t";
  const isLabelled = ({ cells }: Row): boolean =>
    separator !== " " && cells.length > 1 && /\p{L}/u.test(cells[0]) && isHeader(cells[0]);
  const isValues = ({ cells }: Row): boolean =>
    !!isValue && cells.every((cell) => cell === "" || isValue(cell));
  // Steps in words may use nothing but a header's words, as "move disc 1 from A to B" does.
  const isAlike = (row?: Row): boolean =>
    first.cells.some((cell, i) => /\p{L}{2}/u.test(cell) && cell === row?.cells[i]);
  const isWords =
    separator === " " &&
    (isHead(second) ||
      isAlike(second) ||
      (isAlike(rowAt(at - 1)) && /\bfrom \S+ to\b/i.test(first.text)));
  const isLabel = (separator === " " ? /:$/ : /^\d+: /).test(first.cells[0]);
  const shapeOf = ({ cells }: Row): string => cells.join("|").replace(/\d+/g, "0");
  const isRow = /\p{L}{2}/u.test(first.text) && shapeOf(first) === shapeOf(second);
  const head = isHead(first) && !isWords && !isLabel && !isRow ? first : undefined;
  const fits = (row: Row, above: Row): boolean => {
    const [isParted, isNext] = [row.cells.length > 1, row.number <= above.number + 2];
    if (TOTAL.test(row.text) || (!isNext && head)) return false;
    const isApart = row.number > above.number + (row.isUnderRule ? 2 : 1);
    if (isApart && above !== first && isHead(row) && /\p{L}{2}/u.test(row.text)) return false;
    if (head && row.cells.join() === head.cells.join()) return false;
    const isClosing =
      !/\d/.test(row.text) &&
      /^\p{L}{2}/u.test(row.text) &&
      (/^\d+$/.test(above.cells[0]) ||
        (separator === "," && row.text.includes(", ") && !first.text.includes(", ")));
    if (isClosing && !isRuled && head) return false;
    if (isRuled) return row.text.includes(separator) || (!!head && /^\w{1,3}$/.test(row.text));
    if (!head)
      return isValues(first) ? isValues(row) && (isParted || row.indent > 0) : isLabelled(row);
    if (separator === " ") return row.cells.length === head.cells.length || isValues(row);
    if (separator === "  ") {
      const room = head.text.indexOf(head.cells[1], head.cells[0].length) + head.indent;
      return (
        isParted ||
        ((above === first || row.number === above.number + 1) &&
          row.indent + row.text.length < room)
      );
    }
    return isParted && !/^[^,;]*\p{L}: /u.test(row.text.slice(0, 200));
  };
  if (!(head || isRuled || isValues(first) || isLabelled(first)) || !fits(second, first)) {
    return undefined;
  }
  const rows = [first];
  for (
    let row: Row | undefined = second;
    row && fits(row, rows.at(-1)!);
    row = rowAt(at + rows.length)
  ) {
    rows.push(row);
  }
  // In a table with no border, a bar at the start of a row follows an empty cell.
  if (separator === "|" && !first.text.startsWith("|"))
    for (const row of rows)
      if (row.text.startsWith("|") && row.indent > first.indent) row.cells.unshift("");
  if (separator === "  " || separator === " ") align(rows, head, separator);
  else if (head && !isRuled) for (const row of rows) row.cells = withListsWhole(row.cells, head);
  return { head, rows: head ? rows.slice(1) : rows };
}

function align(rows: Row[], head: Row | undefined, separator: "  " | " "): void {
  const full = head ?? rows.reduce((a, b) => (b.cells.length > a.cells.length ? b : a));
  for (const row of rows) {
    const hasGap = separator === "  " || row.indent > full.indent || row.text.includes("  ");
    const isOff =
      row.cells.length < full.cells.length ||
      (separator === "  " && row.cells.length > full.cells.length);
    if (isOff && hasGap) row.cells = alignedUnder(full, row, separator);
  }
}

/** Typed by hand, a list such as [1, 2] is seldom put in quotes. */
function withListsWhole(cells: string[], head: Row): string[] {
  if (cells.length <= head.cells.length || cells.length > MOST_COLUMNS) return cells;
  const whole: string[] = [];
  for (const cell of cells) {
    if (/[[(][^\])]*$/.test(whole.at(-1) ?? "")) whole[whole.length - 1] += `, ${cell}`;
    else whole.push(cell);
  }
  return whole;
}

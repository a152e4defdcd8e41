import { cellsOf, type Line } from "../../input/lines.js";
import type { Value } from "../../input/value.js";
import { rowsOf, type Row } from "./read-rows.js";
import { wordsOf, type Vocabulary } from "./vocabulary.js";

/** The rows of a written trace, with tables that run downward turned on their side. */
export function allRows(lines: Line[], vocabulary: Vocabulary): Row[] {
  return passesInColumns(lines, vocabulary) ?? withBucketsInColumns(lines, vocabulary);
}

/** A column for each pass: the columns, not the lines, are rearrangements of the list. */
function passesInColumns(lines: Line[], { valueOf, overlap, size }: Vocabulary): Row[] | undefined {
  const cells = lines.map(({ text }) => cellsOf(text) ?? text.split(/ ?[,;] ?| +/));
  const isValue = (cell: string): boolean => valueOf(cell) !== undefined;
  const isBody = (row: string[]): boolean => row.every((cell) => cell === "" || isValue(cell));
  const first = cells.findLastIndex((row, i) => !isBody(row) && i < cells.length - 1) + 1;
  const valuesIn = (some: string[]): Value[] => some.filter(isValue).map((cell) => valueOf(cell)!);
  let body = cells.slice(first).filter(isBody);
  // A header may be just the numbers of the passes.
  if (body.length === size + 1 && 2 * overlap(valuesIn(body[0])) <= body[0].length)
    body = body.slice(1);
  if (body.length < 2 || body.length > size + 1 || body[0].length < 2) return undefined;

  const counting = (column: string[]): boolean =>
    column.every((cell, i) => Number(cell) === Number(column[0]) + i);
  const columns = body[0]
    .map((_, i) => body.map((row) => row[i] ?? ""))
    .filter((column, i) => i > 0 || !counting(column) || overlap(valuesIn(column)) === size);
  const fit = (lists: string[][]): number =>
    lists.reduce((sum, list) => sum + overlap(valuesIn(list)) / Math.max(size, list.length), 0) /
    lists.length;
  if (fit(columns) < 0.7 || fit(columns) <= fit(body)) return undefined;
  const header =
    cells[first - 1]?.length === body[0].length ? cells[first - 1].slice(-columns.length) : [];
  return columns.map((column, i) => ({
    label: /\p{L}{2}/u.test(header[i] ?? "") ? header[i] : "column",
    values: valuesIn(column),
  }));
}

/** Under a header of the digits 0, 1, 2 and so on, each column is a bucket. */
function withBucketsInColumns(lines: Line[], vocabulary: Vocabulary): Row[] {
  const { valueOf, overlap, size } = vocabulary;
  const rows: Row[] = [];
  let [header, buckets]: [string[] | undefined, Row[]] = [undefined, []];
  for (const line of lines) {
    const cells = cellsOf(line.text);
    const digits = (cells ?? wordsOf(line.text)).filter((cell) => /^\d$/.test(cell));
    const isHeader =
      digits.join("") === "0123456789" && overlap(digits.map((digit) => valueOf(digit)!)) < size;
    if (isHeader) {
      [header, buckets] = [cells, []];
      rows.push({ label: "buckets", values: [] });
      continue;
    }
    const contents = cells?.map((cell) =>
      wordsOf(cell)
        .map(valueOf)
        .filter((value) => value !== undefined),
    );
    if (!header || !contents) {
      for (const row of rowsOf(line, vocabulary, rows.at(-1))) rows.push(row);
      continue;
    }
    const held = buckets.reduce((sum, bucket) => sum + bucket.values.length, 0);
    const isLabelled = header[0] !== "0" && cells![0] !== "";
    if (buckets.length === 0 || held >= size || isLabelled) {
      buckets = digitsOf(header).map((label) => ({ label: `bucket ${label}`, values: [] }));
      rows.push({ label: "buckets", values: [] }, ...buckets);
    }
    const offset = header.indexOf("0");
    buckets.forEach(
      (bucket, i) => (bucket.values = bucket.values.concat(contents[offset + i] ?? [])),
    );
  }
  return rows;
}

function digitsOf(header: string[]): string[] {
  return header.filter((cell) => /^\d$/.test(cell));
}

// The layout of an answer that lists operations or moves. A table's header and a label on a line
// are one thing: the name of a field.
import { quoted } from "../document/wording.js";
import { isTable, layoutOf, type Table } from "../input/answer/layout.js";
import { Unreadable, type Line } from "../input/lines.js";

/** By each field's name, a pattern for its labels. Fields of a table come in this order. */
export type Fields = Record<string, string>;

/** A line, or a table's row. */
export interface Entry {
  line: Line;
  /** Its number in a list or a table. */
  number?: number;
  /** Text with no label has the name "". A table's empty cells are kept. */
  fields: { name: string; text: string; label?: string }[];
  isRow?: boolean;
}

const NUMBER_HEADER = /^(?:#|no|nr|i|row|line|step|(?:step|move|op|operation) ?(?:#|no|number))$/i;
const NOTE_HEADER = /^notes?$/i;
const BULLET = /^[-*+]\s+(?=\S)/;
const NUMBERING =
  /^(?:(?:step|move|op|operation) ?#?(\d+)(?: ?[.:)]| - )|step (\d+)\b|#(\d+)\b[.:]?|\(?(\d+)[.)](?=\s|\p{L})|(\d+)(?::|\s\s|\t|\s*\|)(?=\s*(?:[\p{L}(]|\d+ ?(?:-+>|→) ?\d+\s*$))|(\d+):(?=\s))\s*/iu;

/** Numbered entries come in order. Their numbers count up from 0 or 1, unless they may be sparse. */
export function entriesOf(written: string, fields: Fields, { mayBeSparse = false } = {}): Entry[] {
  const headers = Object.entries(fields).map(([name, labels]) => ({
    name,
    pattern: new RegExp(`^(?:${labels})$`, "iu"),
  }));
  const nameOf = (label: string): string | undefined => {
    const text = bare(label);
    return headers.find(({ pattern }) => pattern.test(text))?.name;
  };
  const patterns = [NUMBER_HEADER, NOTE_HEADER, ...headers.map(({ pattern }) => pattern)];
  const anyHeader = new RegExp(patterns.map(({ source }) => source).join("|"), "iu");
  const isHeader = (cell: string): boolean => anyHeader.test(bare(cell));
  const labels = new RegExp(
    String.raw`(?<![\p{L}\d])(?<label>${Object.values(fields).join("|") || "(?!)"}) ?[:=](?!=*>)`,
    "giu",
  );
  const parts = layoutOf(written, { isHeader });
  const lines = parts.flatMap((part) => (isTable(part) ? [] : part));
  // One dash before a value may be a pop or a sign. On several lines it is a bullet.
  const isBulleted = lines.filter(({ text }) => BULLET.test(text)).length > 1;
  const fromLine = (line: Line): Entry => {
    const isBullet = isBulleted || /^[-*+]\s+\p{L}{2}/u.test(line.text);
    const item = line.text.replace(/^\|\s*/, "").replace(isBullet ? BULLET : "", "");
    const [numbering = "", ...numbers] = NUMBERING.exec(item) ?? [];
    const number = numbering ? Number(numbers.find(Boolean)) : undefined;
    return { line, number, fields: labelled(item.slice(numbering.length), labels, nameOf) };
  };
  return inOrder(
    parts.flatMap((part) => {
      if (!isTable(part)) return fromLine(part);
      return part.head ? rowsOf(part, Object.keys(fields), nameOf) : part.rows.map(fromLine);
    }),
    mayBeSparse,
  );
}

function bare(header: string): string {
  return header
    .slice(0, 100)
    .replace(/^["']|["'.:?]+$/g, "")
    .replaceAll("_", " ")
    .trim();
}

function labelled(
  text: string,
  labels: RegExp,
  nameOf: (label: string) => string | undefined,
): Entry["fields"] {
  const found = [...text.matchAll(labels)];
  const lead = text.slice(0, found[0]?.index).trim();
  const named = found.map(({ 0: whole, index, groups }, i) => ({
    name: nameOf(groups!.label)!,
    label: groups!.label,
    text: text.slice(index + whole.length, found[i + 1]?.index).trim(),
  }));
  return lead ? [{ name: "", text: lead }, ...named] : named;
}

function rowsOf(
  { head, rows }: Table,
  order: string[],
  nameOf: (label: string) => string | undefined,
): Entry[] {
  const labels = head!.cells.map(bare);
  const numbers = labels.findIndex(
    (label, i) =>
      ((NUMBER_HEADER.test(label) && !nameOf(label)) ||
        /^(?:step|move|op|operation|)$/i.test(label)) &&
      rows.every(({ cells }) => /^\d+\.?$/.test(cells[i] ?? "")),
  );
  const names = labels.map(nameOf);
  const columns = [...labels.keys()]
    .filter((i) => i !== numbers && names[i])
    .sort((a, b) => order.indexOf(names[a]!) - order.indexOf(names[b]!));
  return rows.map((row) => {
    const stray = row.cells.findIndex(
      (cell, i) => cell && i !== numbers && !names[i] && !NOTE_HEADER.test(labels[i]),
    );
    if (stray >= 0) {
      const column = labels[stray] ? `the column ${quoted(labels[stray])}` : "the unnamed column";
      throw new Unreadable(row, `what does ${column} hold?`);
    }
    return {
      line: row,
      number: numbers < 0 ? undefined : parseInt(row.cells[numbers]),
      fields: columns.map((i) => ({ name: names[i]!, label: labels[i], text: row.cells[i] ?? "" })),
      isRow: true,
    };
  });
}

function inOrder(entries: Entry[], mayBeSparse: boolean): Entry[] {
  const numbered = entries.filter(({ number }) => number !== undefined);
  const sorted = numbered.toSorted((a, b) => a.number! - b.number!);
  const first = sorted[0]?.number === 0 ? 0 : 1;
  // A lone entry may bear the number of the one step that was asked for.
  const astray = sorted.length > 1 && sorted.find(({ number }, i) => number !== first + i);
  if (astray && !mayBeSparse)
    throw new Unreadable(astray.line, "the steps are not numbered 1, 2, 3 and so on");
  let next = 0;
  return entries.map((entry) => (entry.number === undefined ? entry : sorted[next++]));
}

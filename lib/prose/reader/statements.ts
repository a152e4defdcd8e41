import type { Account } from "./account.js";
import { isTable, transposed, type Table } from "../../input/answer/layout.js";
import type { Line } from "../../input/lines.js";

/** A line without its title and its bullet, or a table's row put into words. */
export interface Statement extends Line {
  /** What is left to read. */
  body: string;
  /** The number or letter that it had in a list. */
  marker?: string;
}

/** What the cells under a header mean, said as a line of the answer would say it. */
export interface Column {
  header: RegExp;
  says(cell: string, header: string, headers: string[], cells: string[]): string;
}

export function column(header: string, says: Column["says"] = (cell) => cell): Column {
  return { header: new RegExp(`^(?:${header})$`, "iu"), says };
}

/** The columns that any table may have, and that hold no part of an answer. */
export const ROW_NUMBER = column(
  String.raw`#|(?:s\.? ?|sr\.? |sl\.? )?no|nr|i|t|time|index|row|line|(?:step|move|op|operation) ?(?:#|no|number)|step`,
  () => "",
);
const REMARKS = /^(?:notes?|comments?|remarks?|explanation|why|reason|description)$/i;

const ABOUT_THE_WRITER =
  /(?<![\p{L}\d] ?)(?:(?:(?:full |first |last |student |my )?name|student|(?:student|roll|reg\w*|matric\w*|id) ?(?:id|no|number|#)?|date|due|course|class|section|group|instructor|teacher|professor|tutor|e-?mail|author|semester|term|marks?|points|score|submitted(?: by| on)?|time (?:taken|spent))\.? ?(?::|=|\t| - )|@author|sep=)\s*[^:|;\t]{0,80}?(?=$|[|;\t]|[,.]? +\p{L}+(?: no\.?| id)?:)/giu;
const UNTICKED = /☐[^☐☒☑]*|^[-*] \[ \] \p{L}.*/gu;
const MONTH = String.raw`(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const DATE = new RegExp(
  String.raw`\b(?:(?:${DAY}[ -])?${MONTH},?[ -](?:${DAY},? )?(?:19|20)\d\d|\d{4}-\d\d-\d\d(?:[ T][\d:]+)?|\d\d?[/.]\d\d?[/.]\d{4}|\d\d?:\d\d ?[ap]m)\b`,
  "gi",
);
/** A course's code, which is in capitals. So are some steps. */
const COURSE =
  /(?<=^|[(,|:-] ?)(?!PUSH|POP|PEEK|ENQ|DEQ|ADD|ANS|OUT|IN|TOP|MAX|MIN|YES|NO|LSD|MSD|DIV|SUB|FROM|TO|ONES|TENS)[A-Z]{2,4}[ -]?\d{3,5}[A-Z]?(?=$|[):|]|,? \p{L}{3}| -(?= \p{L}))/gu;
const TITLE =
  /(?<![\p{L}\d])(?:(?:week|question|exercise|ex|problem(?: set)?|part|home ?work|hw|assignment|lab|(?:work)?sheet|unit|task|quiz|chapter|lecture|tutorial|page|section|figure|table|student|roll no|group|fall|spring|autumn|attempt)\.? ?#?|(?<=^|(?:work|ment|sheet|lab|week) \d+[,:-]? )q\.? ?)\d+(?:\.\d+)*(?:[a-z]\b| ?\([a-z]\))?(?: of \d+)?(?:[.:)]| -(?= ))?|[[(]\d+ (?:marks?|points?|pts)[\])]/giu;
const MARKER =
  /^(?:[-*+]\s+(?=\S))?(?:step ?[#=]?(\d+)\b(?: ?[.:)]| -(?= ))?|(?:move|op|operation) ?#?(\d+)(?: ?[.:)]| - (?!\d$))|#(\d+)\b[.:]?|\(?(\d+|[ivx]{1,4}|[a-z])[.)](?=\s|\(|\p{L}\p{L})(?!\w+\()|(\d+)(?:st|nd|rd|th) (?:move|step|op\w*) ?:|(\d+):(?!\d+\b(?!\s?[-→>=])))?\s*/iu;

export function headerOf(cell: string): string {
  return cell
    .replace(/^["']|["'.:?]+$/g, "")
    .replaceAll("_", " ")
    .trim();
}

/** The place among the columns of the first one that a header names, or else -1. */
export function columnFor(columns: Column[], cell: string): number {
  const name = headerOf(cell.slice(0, 100));
  const bare = name.replace(/ ?[([].*[)\]]$|, .*/, "");
  const exact = columns.findIndex(({ header }) => header.test(name));
  return exact >= 0 || bare === name ? exact : columns.findIndex(({ header }) => header.test(bare));
}

export function isHeaderIn(columns: Column[]): (cell: string) => boolean {
  return (cell) => columnFor([...columns, ROW_NUMBER], cell) >= 0 || REMARKS.test(headerOf(cell));
}

export function statementsOf(
  parts: (Line | Table)[],
  columns: Column[],
  account: Account,
): Statement[] {
  const statements = parts.flatMap((part) =>
    isTable(part) ? rowsInWords(part, columns, account) : plainStatements(part, account),
  );
  return withoutRunningNumbers(statements);
}

export function plainStatements(line: Line, account: Account): Statement[] {
  const aside = (text: string): string => (account.setAside(line, text), " ");
  const text = line.text
    .replace(/~~[^~]{1,999}~~/g, aside)
    .replace(UNTICKED, aside)
    .replace(/[☒☑]|^[-*] \[x\]/gi, " ")
    .replace(ABOUT_THE_WRITER, aside)
    .replace(DATE, aside)
    .replace(COURSE, aside)
    .replace(TITLE, aside);
  return numberedItems(text.trim()).map((item) => {
    const [found, ...markers] = MARKER.exec(item)!;
    return { ...line, body: item.slice(found.length), marker: markers.find(Boolean) };
  });
}

/** Each row's cells in the order of the topic's columns, whatever order they were written in. */
function rowsInWords(written: Table, columns: Column[], account: Account): Statement[] {
  const known = (cells: string[] = []): number =>
    new Set(cells.map((cell) => columnFor([...columns, ROW_NUMBER], cell)).filter((at) => at >= 0))
      .size;
  const all = written.head ? [written.head, ...written.rows] : written.rows;
  // "steps | 0 1 1 2" is a labelled list, not a column on its side.
  const isLists = all.every(({ cells }) => cells.length === 2 && /(?:\d+\W+){3}\d/.test(cells[1]));
  const firsts = all.map(({ cells }) => cells[0]);
  const isHeaded = known(written.head?.cells) === written.head?.cells.filter(Boolean).length;
  const mayBeHeads = all.length < 20 && new Set(firsts).size === all.length;
  const named = mayBeHeads && !isLists && !isHeaded ? known(firsts) : 0;
  const upright = named > 1 && named > known(written.head?.cells) ? transposed(written) : written;
  const table = { ...upright, rows: upright.rows.filter(({ text }) => /[\p{L}\d]/u.test(text)) };
  if (!table.head) return all.flatMap((row) => plainStatements(row, account));

  const headers = table.head.cells.map(headerOf);
  const places = headers.map((header, i) => {
    // A column that counts up numbers the rows, whatever else its name could mean.
    const isNumbering =
      /^(?:step|move|op|operation|visit|order|jump)s?$|^$/i.test(header) && countsRows(table, i);
    const at = columnFor(columns, header);
    return isNumbering || (at < 0 && ROW_NUMBER.header.test(header)) ? Infinity : at;
  });
  const order = [...headers.keys()]
    .filter((i) => columns[places[i]])
    .sort((a, b) => places[a] - places[b]);
  // With no other column to hold them, the steps are among the remarks.
  if (order.length === 0 && headers.some((header) => REMARKS.test(header)))
    return table.rows.flatMap((row) =>
      plainStatements(
        { ...row, text: row.cells.filter((_, i) => places[i] < Infinity).join(" ") },
        account,
      ),
    );
  const down = headers.map((_, i) => table.rows.map(({ cells }) => cells[i] ?? ""));
  // A sheet may have been sorted by another column.
  const numbers = places.indexOf(Infinity);
  const rows = countsRows(table, numbers)
    ? table.rows.toSorted((a, b) => parseInt(a.cells[numbers]) - parseInt(b.cells[numbers]))
    : table.rows;
  return rows.map((row) => {
    row.cells.forEach((cell, i) => {
      if (!cell || (places[i] ?? -1) >= 0) return;
      account.setAside(row, REMARKS.test(headers[i]) ? cell : `${headers[i] ?? ""}: ${cell}`);
    });
    const said = order.map(
      (i) => row.cells[i] && columns[places[i]].says(row.cells[i], headers[i], headers, down[i]),
    );
    return {
      ...row,
      body: said.filter(Boolean).join(" "),
      marker: row.cells[numbers] ?? "",
    };
  });
}

/** Does this column give each row its own number, from 0 or from 1? */
function countsRows({ rows }: Table, column: number): boolean {
  const numbers = rows
    .map(({ cells }) => (/^\d+\.?$/.test(cells[column]) ? parseInt(cells[column]) : NaN))
    .sort((a, b) => a - b);
  return numbers[0] <= 1 && numbers.every((number, i) => number === numbers[0] + i);
}

/** A numbered list may be run together on one line. */
function numberedItems(text: string): string[] {
  const numbers = [...text.matchAll(/(?<=^|[\s,;])\(?(\d+)[.)] (?=\S)/g)];
  const isList = numbers.length > 1 && numbers.every((found, i) => Number(found[1]) === i + 1);
  if (!isList || !/^$|: $/.test(text.slice(0, numbers[0].index))) return [text];
  return [0, ...numbers.map(({ index }) => index)]
    .map((start, i) => text.slice(start, numbers[i]?.index).trim())
    .filter(Boolean);
}

/** Numbers that count up at the start of lines are numbering, even with no mark after them. */
function withoutRunningNumbers(statements: Statement[]): Statement[] {
  const numbered = statements.map(({ body, marker }) =>
    marker !== undefined
      ? null
      : /^[|[]? ?(\d+)(?!\d)(?:(?<=^\[\d+)\]:? +(?=\w)|(?:st|nd|rd|th)[:.)] *|(?:\s*[|,;]| -|)\s*(?=[\p{L}(])(?<!\d)(?!to\b|steps|moves|dis[ck]s)|(?:\s*\||\s\s|\t| - )\s*(?=\d+ ?\S+ ?\d))/iu.exec(
          body,
        ),
  );
  for (let first = 0, end = 1; first < statements.length; first = end++) {
    const start = Number(numbered[first]?.[1]);
    while (Number(numbered[end]?.[1]) === start + end - first) end++;
    if (start > 1 || end - first < 2) continue;
    for (let i = first; i < end; i++) {
      statements[i] = {
        ...statements[i],
        body: statements[i].body.slice(numbered[i]![0].length),
        marker: numbered[i]![1],
      };
    }
  }
  return statements;
}
